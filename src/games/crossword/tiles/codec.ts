/** States and moves between their public form, with long tiles in brackets, and the rules' own. */
import type { ChallengeMove, CrosswordPosition, CrosswordState } from '../types.js';
import type { Alphabet } from './alphabet.js';

/** One direction of the conversion. Without long tiles the two forms are the same. */
export interface Recoder {
  readonly state: <State extends CrosswordPosition & Partial<CrosswordState>>(
    state: State,
  ) => State;
  readonly move: <Move extends ChallengeMove>(move: Move) => Move;
}

const UNCHANGED: Recoder = { state: (state) => state, move: (move) => move };

export function readerFor(alphabet: Alphabet): Recoder {
  if (!alphabet.hasLongTiles) return UNCHANGED;
  return recoder(
    (text) => alphabet.read(text),
    (word) => alphabet.readWord(word),
  );
}

export function writerFor(alphabet: Alphabet): Recoder {
  if (!alphabet.hasLongTiles) return UNCHANGED;
  return recoder(
    (tiles) => alphabet.write(tiles),
    (word) => alphabet.writeWord(word),
  );
}

function recoder(tiles: (given: string) => string, word: (given: string) => string): Recoder {
  const move: Recoder['move'] = (given) => {
    if (given.kind === 'play') return { ...given, word: word(given.word) };
    return given.kind === 'exchange' ? { ...given, tiles: tiles(given.tiles) } : given;
  };
  const state: Recoder['state'] = (given) => {
    const { board, racks, bag, lastPlay } = given;
    return {
      ...given,
      board: board.map(tiles),
      racks: racks.map(tiles),
      ...(bag && { bag: tiles(bag) }),
      ...(lastPlay && {
        lastPlay: { ...lastPlay, play: move(lastPlay.play), drawn: tiles(lastPlay.drawn) },
      }),
    };
  };
  return { state, move };
}
