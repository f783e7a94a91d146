import { workerBot } from 'gridwright/bots';
import { draughts } from 'gridwright/draughts';
import { playOn, type GridBoard } from 'gridwright/element';
import 'gridwright/react';
import { useEffect, useRef, useState } from 'react';

const game = draughts();
const startWorker = () => new Worker(new URL('./bot.ts', import.meta.url), { type: 'module' });

export function App() {
  const board = useRef<GridBoard>(null);
  const [round, setRound] = useState(1);
  const [moves, setMoves] = useState<string[]>([]);

  useEffect(() => {
    if (!board.current) return undefined;
    const opponent = workerBot(game, startWorker);
    const play = playOn(board.current, game, {
      opponent,
      budget: { timeMs: 500 },
      onChange() {
        setMoves(play.match.history.map((ply) => ply.text));
      },
    });
    return () => {
      play.stop();
      opponent.close();
      setMoves([]);
    };
  }, [round]);

  return (
    <>
      <grid-board ref={board} label="Draughts" flipped />
      <p>Moves: {moves.join(' ')}</p>
      <button onClick={() => setRound(round + 1)}>New game</button>
    </>
  );
}
