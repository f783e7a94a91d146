/** Stockfish, spoken to directly, so that the reference shares no code with what it measures. */
import { isRefusal, Match, Random } from 'gridwright';
import { chess, formatFen, formatPgn, type ChessState } from 'gridwright/chess';
import { startEngine } from 'gridwright/node';

const PATIENCE_MS = 120_000;
const MATE = 10_000;
/** A club player resigns about a rook and a piece down. */
const HOPELESS = 800;
const LONGEST_GAME = 120;
const [WEAKEST, STRONGEST] = [1500, 2000];

const game = chess();

export class Stockfish {
  readonly #engine = startEngine(process.env.STOCKFISH ?? 'PATH="$PATH:/usr/games" stockfish');

  async name(): Promise<string> {
    this.#engine.send('uci');
    return (await this.#until('uciok')).find((line) => line.startsWith('id name'))?.slice(8) ?? '';
  }

  /** The chances of the player to move, out of 100, on the curve that Lichess publishes. */
  async chances(state: ChessState, depth: number): Promise<number> {
    const outcome = game.outcome(state);
    if (outcome) return outcome.winner === undefined ? 50 : 0;
    this.#engine.send('ucinewgame');
    const { score } = await this.#search(state, `depth ${depth}`, undefined);
    return 100 / (1 + Math.exp(-0.003_682_08 * score));
  }

  /** Games between ratings from 1500 to 2000. Its weak play is random, so no two sets are alike. */
  async clubGames(count: number): Promise<string> {
    const random = new Random(1);
    const games: string[] = [];
    while (games.length < count) {
      const ratings = [0, 1].map(() => WEAKEST + random.below(STRONGEST - WEAKEST + 1));
      const match = new Match(game);
      let result = '*';
      while (!game.outcome(match.state) && match.history.length < LONGEST_GAME) {
        const turn = game.turn(match.state);
        const { move, score } = await this.#search(match.state, 'depth 8', ratings[turn]);
        if (score < -HOPELESS) {
          result = turn === 0 ? '0-1' : '1-0';
          break;
        }
        const parsed = game.parseMove(match.state, move);
        if (isRefusal(parsed)) throw new Error(parsed.message);
        match.play(parsed);
      }
      const [White, Black] = ratings.map((rating) => `Stockfish at ${rating}`);
      const tags = { White: White ?? '', Black: Black ?? '' };
      games.push(formatPgn(match, result === '*' ? tags : { ...tags, Result: result }));
    }
    return games.join('\n');
  }

  close(): void {
    this.#engine.close();
  }

  async #search(state: ChessState, limit: string, rating: number | undefined) {
    this.#engine.send(`setoption name UCI_LimitStrength value ${rating !== undefined}`);
    if (rating !== undefined) this.#engine.send(`setoption name UCI_Elo value ${rating}`);
    this.#engine.send(`position fen ${formatFen(state)}`);
    this.#engine.send(`go ${limit}`);
    const lines = await this.#until('bestmove');
    const [, kind, figure] =
      / score (cp|mate) (-?\d+)/.exec(lines.findLast((line) => / multipv 1 /.test(line)) ?? '') ??
      [];
    const score = kind === 'mate' ? Math.sign(Number(figure)) * MATE : Number(figure);
    return { score, move: lines.at(-1)?.split(' ')[1] ?? '' };
  }

  async #until(word: string): Promise<string[]> {
    const lines: string[] = [];
    for (;;) {
      const line = await this.#engine.nextLine(PATIENCE_MS);
      lines.push(line);
      if (line.startsWith(word)) return lines;
    }
  }
}
