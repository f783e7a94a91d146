import { withoutAvoidedWords } from '../../src/games/crossword/bots/bots.js';
import { describe, expect, it } from 'vitest';
import { englishWords } from '../../scripts/build-lexicon.js';
import { crossword, equityBot, greedyBot, Lexicon } from '../../src/games/crossword/index.js';
import { Match } from '../../src/index.js';
import { loadLexicon } from '../../src/node/index.js';
import { cgp, tableAt } from './support.js';

const lexicon = loadLexicon();

describe('the default word list', () => {
  it('has the ordinary words, and no abbreviations or outright slurs', () => {
    const ordinary =
      'PAWN KNOB BALLS HELL ESCORT FLANGE ZEN OK EW SELFIE COLOUR COLOR RETARDANT SPICES';
    expect(ordinary.split(' ').filter((word) => !lexicon.has(word))).toEqual([]);
    expect('UK KCAL SSH WOP DAGOES KIKES'.split(' ').filter((word) => lexicon.has(word))).toEqual(
      [],
    );
    expect(Lexicon.fromBytes(lexicon.toBytes()).toBytes().length).toBe(lexicon.toBytes().length);
  });

  it('lets people play a word that is also a slur, which the bots leave alone', async () => {
    const { game, state } = tableAt(lexicon, cgp({}, 'CHIKN/'));
    const plain = tableAt(
      Lexicon.fromWords(englishWords().filter((word) => /^[chikn]+$/.test(word))),
      cgp({}, 'CHIKN/'),
    );
    expect(game.plays(state)).toEqual(plain.game.plays(plain.state));
    expect(game.plays(state)[0].word).toBe('CHINK');
    for (const bot of [greedyBot(game), equityBot(game)]) {
      const { lines } = await bot.choose(state, { lines: 200 });
      expect(lines.filter(({ move }) => move.word === 'CHINK')).toEqual([]);
    }
    const offered = withoutAvoidedWords(game).legalMoves(state);
    expect(offered).toEqual(game.legalMoves(state).filter(({ word }) => word !== 'CHINK'));
  });
});

describe('a save from before the list was mended', () => {
  const load = (rack, challenge, moves) => {
    const game = crossword({ lexicon, challenge, position: cgp({}, `${rack}/`) });
    const { tiles: _, ...settings } = game.settings;
    const saved = { format: 'gridwright-match', version: 1, game: 'crossword', settings, moves };
    return { game, match: Match.load(game, Match.load(game, JSON.stringify(saved)).save()) };
  };

  it('still has PAWN challenged off, and goes on with the words of today', () => {
    const { game, match } = load('ANPW', 'double', ['8H PAWN', 'challenge']);
    const { before, move } = match.history[1];
    expect(game.describeMove(before, move).message).toContain('PAWN is not in the lexicon');
    expect(match.state.scores).toEqual([0, 0]);
    for (const text of ['-', '8H PAWN', 'challenge']) expect(match.playText(text).ok).toBe(true);
    expect(match.state.scores).toEqual([18, 0]);
  });

  it('keeps a word that has since been removed', () => {
    expect(load('ABO', 'void', ['8H ABO']).match.state.scores).toEqual([10, 0]);
  });
});
