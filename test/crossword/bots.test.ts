import { describe, expect, it } from 'vitest';
import { playGame, type Budget } from '../../src/bots/index.js';
import {
  crossword,
  equityBot,
  greedyBot,
  simBot,
  type CrosswordGame,
  type CrosswordState,
} from '../../src/games/crossword/index.js';
import { Evaluator } from '../../src/games/crossword/bots/evaluator.js';
import { Random } from '../../src/index.js';
import { after, cgp, englishLexicon, lexiconOf, selfPlay, tableAt } from './support.js';

const BOTS = { greedyBot, equityBot, simBot };

async function choiceOf(
  makeBot: typeof simBot,
  { game, state }: ReturnType<typeof tableAt>,
  budget?: Budget,
) {
  const choice = await makeBot(game).choose(state, budget);
  return { ...choice, text: game.formatMove(state, choice.move) };
}

describe.each(Object.entries(BOTS))('%s', (_, makeBot) => {
  it('plays whole games legally, with three players too', async () => {
    const game = crossword({ lexicon: englishLexicon(), players: 3 });
    const bots = game.players.map(() => makeBot(game));
    const { outcome } = await playGame(game, bots, { seed: 5, budget: { iterations: 12 } });
    expect(outcome.reason).toBe('went-out');
  });

  it('answers the same whatever the secrets are, and whatever it was asked before', async () => {
    const game = crossword({ lexicon: englishLexicon() });
    const [bot, budget] = [makeBot(game), { iterations: 40, seed: 9 }];
    const state = selfPlay(game, 1).history[6]!.before;
    const first = await bot.choose(state, budget);
    await bot.choose(game.start(4), budget);
    expect(await bot.choose(game.resample!(state, state.turn, new Random(1)), budget)).toEqual(
      first,
    );
  });

  it('passes with no play and no exchange, and refuses a finished game', async () => {
    const { game, state } = tableAt(lexiconOf('AT'), cgp({}, 'V/', '0/0 5'));
    const stuck = { game, state: { ...state, bag: 'E' } };
    expect((await choiceOf(makeBot, stuck, { iterations: 5 })).text).toBe('-');
    await expect(choiceOf(makeBot, after(stuck, '-'))).rejects.toMatchObject({ code: 'game-over' });
  });
});

describe('equity', () => {
  it('keeps a blank that greedy spends for a few points', async () => {
    const table = tableAt(lexiconOf('HAM HAMMY'), cgp({}, 'HAM?ENY/'));
    expect((await choiceOf(greedyBot, table)).text).toMatch(/ HA[Mm]{2}Y$/);
    expect((await choiceOf(equityBot, table)).text).toMatch(/ HAM$/);
  });

  it('picks a move that no legal move beats in equity', () => {
    const game = crossword({ lexicon: englishLexicon() });
    const evaluator = new Evaluator(game);
    for (const { before: state } of selfPlay(game, 8).history) {
      const exchanges = game.legalMoves(state).filter((move) => move.kind === 'exchange');
      const moves = [...game.plays(state), ...exchanges];
      const best = Math.max(...moves.map((move) => evaluator.equityOf(state, move)));
      const { move, value } = evaluator.best(state);
      expect(evaluator.equityOf(state, move)).toBeCloseTo(value);
      expect(move.kind === 'pass' ? -Infinity : value).toBeCloseTo(best);
    }
  });

  it('exchanges a bad rack rather than score a little', async () => {
    const table = tableAt(lexiconOf('UT'), cgp({}, 'QTUUVVW/'));
    expect((await choiceOf(greedyBot, table)).move.kind).toBe('play');
    expect((await choiceOf(equityBot, table)).move.kind).toBe('exchange');
  });
});

describe('sim', () => {
  it('stops at its iterations, and at a signal', async () => {
    const game = crossword({ lexicon: englishLexicon() });
    const table = { game, state: game.start(2) };
    expect((await choiceOf(simBot, table, { iterations: 25 })).iterations).toBe(25);
    expect(await choiceOf(simBot, table, { depth: 2 })).toMatchObject({
      depth: 2,
      iterations: 300,
    });
    const aborted = await choiceOf(simBot, table, { timeMs: 1e9, signal: AbortSignal.abort() });
    expect([aborted.iterations, aborted.text]).toEqual([
      0,
      (await choiceOf(equityBot, table)).text,
    ]);
  });

  it('gives chances that follow the score, and ranks its moves by them', async () => {
    const game = crossword({ lexicon: englishLexicon() });
    const { before } = selfPlay(game, 2).history[14]!;
    const chancesAt = async (lead) => {
      const state = { ...before, scores: [300, 300].with(before.turn, 300 + lead) };
      const { lines } = await simBot(game).choose(state, { iterations: 60, lines: 4, seed: 1 });
      const worth = lines!.map(({ chances, value }) => chances! + value / 5000);
      expect(worth).toEqual(worth.toSorted((one, other) => other - one));
      return lines![0]!.chances!;
    };
    const [behind, level, ahead] = [await chancesAt(-120), await chancesAt(0), await chancesAt(90)];
    expect([behind < 0.3, behind < level, level < ahead, ahead > 0.8]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  it('gives up points for a better chance of winning', async () => {
    const game = crossword({ lexicon: englishLexicon() });
    const late = [1, 2, 3, 4]
      .flatMap((seed) => selfPlay(game, seed).history.map(({ before }) => before))
      .filter(({ bag }) => bag.length > 0 && bag.length <= 7);
    const sacrifices = [];
    for (const state of late) {
      for (const lead of [-70, 0]) {
        const scores = [300, 300].with(state.turn, 300 + lead);
        const { lines } = await simBot(game).choose(
          { ...state, scores },
          { iterations: 120, lines: 10 },
        );
        sacrifices.push(...lines!.filter(({ value }) => value > lines![0]!.value));
        expect(Math.max(...lines!.map(({ chances }) => chances!))).toBeLessThan(
          lines![0]!.chances! + 0.02,
        );
      }
    }
    expect(sacrifices).not.toEqual([]);
  });

  it('finds the exact value of small endgames, some of which equity gets wrong', async () => {
    const lexicon = lexiconOf('AB BA AA ABA BAA CAB CABA AC BAC');
    const letters = {
      A: { count: 8, points: 1 },
      B: { count: 4, points: 3 },
      C: { count: 2, points: 8 },
    };
    const layout = { rows: ['T..d.', '..D..', 'd...t', '.t..D'], centre: { row: 1, col: 2 } };
    const options = { lexicon, layout, tileSet: { letters, blanks: 0 } };
    let equityMistakes = 0;
    for (let seed = 0; seed < 40; seed++) {
      const game = crossword(options);
      const isSmall = ({ racks }: CrosswordState) => racks.join('').length <= 6;
      const state = selfPlay(game, seed).history.find(({ before }) => isSmall(before))?.before;
      if (!state || state.scorelessTurns > 0) continue;
      const lead = state.scores[state.turn]! - state.scores[1 - state.turn]!;
      const best = exactLead(game, state);
      const { move, value } = await simBot(game).choose(state, { iterations: 1e6 });
      expect([lead + value, 0 - exactLead(game, game.apply(state, move))]).toEqual([best, best]);
      const byEquity = (await equityBot(game).choose(state)).move;
      if (-exactLead(game, game.apply(state, byEquity)) < best) equityMistakes++;
    }
    expect(equityMistakes).toBeGreaterThan(0);
  });
});

/** The final lead of the player to move, by trying everything. */
function exactLead(
  game: CrosswordGame,
  state: CrosswordState,
  known = new Map<string, number>(),
): number {
  const key = JSON.stringify(state);
  const moves = known.has(key) ? [] : game.legalMoves(state);
  const value =
    known.get(key) ??
    (moves.length === 0
      ? state.scores[state.turn]! - state.scores[1 - state.turn]!
      : Math.max(...moves.map((move) => 0 - exactLead(game, game.apply(state, move), known))));
  known.set(key, value);
  return value;
}
