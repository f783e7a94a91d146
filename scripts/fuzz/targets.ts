/** Every reader, with samples to mutate. Each does all that the product does with what it read. */
import { readdirSync, readFileSync } from 'node:fs';
import { nodeHost, openGame, openRules } from '../../src/apps/cli/open-game.js';
import { Match } from '../../src/core/game/match.js';
import { parseSavedMatch } from '../../src/core/game/saved-match.js';
import { printout, runScript } from '../../src/core/script/run.js';
import { chess } from '../../src/games/chess/index.js';
import {
  crossword,
  equityBot,
  formatCgp,
  Leaves,
  Lexicon,
  parseCgp,
  parseTileSet,
  type CrosswordOptions,
} from '../../src/games/crossword/index.js';
import { draughts, formatFen, parseFen } from '../../src/games/draughts/index.js';
import { Hunt, parseScenario } from '../../src/games/eenvg/index.js';
import { builtInDefinitions } from '../../src/games/built-in.js';
import { RecordLibrary } from '../../src/records/library.js';
import { klvOf, kwgOf, numbered } from '../kwg-writer.js';

export interface Target {
  readonly name: string;
  readonly sample: Buffer;
  /** May throw a `GridwrightError`. Anything else is a fault. */
  read(input: Buffer): unknown;
}

const SAMPLES = 'test/fixtures/samples';
const SAVES = 'test/fixtures/saved';
const SCENARIO = 'examples/eenvg';

export async function allTargets(): Promise<Target[]> {
  const games = ['checkers', 'scrabble', 'draughts', 'crossword'];
  const library = new RecordLibrary(await builtInDefinitions(), {}, nodeHost);
  const saves = readdirSync(SAVES).filter((name) => name.endsWith('.json'));
  return [
    ...(await Promise.all(games.map(commandFile))),
    ...readdirSync(SCENARIO).map(scenarioFile),
    ...[
      `${SAMPLES}/quirks.pdn`,
      'examples/draughts.pdn',
      `${SAMPLES}/quirks.gcg`,
      `${SAMPLES}/catalan.gcg`,
      'examples/crossword.gcg',
      `${SAMPLES}/quirks.pgn`,
      'examples/chess.pgn',
      `${SAMPLES}/quirks.sgf`,
      'examples/go.sgf',
    ].map((file) => record(library, file)),
    ...(await Promise.all(saves.map(savedMatch))),
    ...wordLists(),
    ...tournamentFiles(),
    ...positions(),
  ];
}

function fileTarget(file: string, read: Target['read']): Target {
  return { name: file, sample: readFileSync(file), read };
}

async function commandFile(game: string): Promise<Target> {
  const rules = await openRules(game, {});
  return fileTarget(`examples/${game}.txt`, (input) => {
    for (const result of runScript(rules, input)) {
      if (result.ok && result.command === 'print') printout(result.title, result.scene);
    }
  });
}

function scenarioFile(name: string, _index: number, names: readonly string[]): Target {
  const files = Object.fromEntries(
    names.map((each) => [each, readFileSync(`${SCENARIO}/${each}`)]),
  );
  return fileTarget(`${SCENARIO}/${name}`, (input) =>
    new Hunt(parseScenario({ ...files, [name]: input }).scenario).finish(),
  );
}

function record(library: RecordLibrary, file: string): Target {
  return fileTarget(file, async (input) => {
    for (const game of (await library.read([input], file)).games) {
      const study = await game.study();
      for (const node of study?.root.walk() ?? []) study?.stepAt(node);
      study?.format();
      const text = game.format();
      if (game.fault) continue;
      const again = Array.from((await library.read([Buffer.from(text)], file)).games, (copy) =>
        copy.format(),
      );
      if (again.join('\n') !== text)
        throw new Error('Formatting twice differs from formatting once.');
    }
  });
}

async function savedMatch(name: string): Promise<Target> {
  const file = `${SAVES}/${name}`;
  const original = parseSavedMatch(readFileSync(file));
  const rules =
    original.game === 'scrabble'
      ? await openRules(original.game, {})
      : (await openGame(original.game, {}, { saved: original })).game;
  return fileTarget(file, async (input) => {
    const saved = parseSavedMatch(input);
    const isChanged = JSON.stringify(saved.settings) !== JSON.stringify(original.settings);
    const quietHost = { ...nodeHost, warn: () => {} };
    Match.load(
      isChanged ? (await openGame(saved.game, {}, { saved, host: quietHost })).game : rules,
      saved,
    ).save();
  });
}

function wordLists(): Target[] {
  const list = fileTarget(`${SAMPLES}/words.txt`, (input) => Lexicon.fromList(input).has('joker'));
  const compiled = Buffer.from(Lexicon.fromList(list.sample).toBytes());
  return [
    list,
    {
      name: 'a compiled lexicon',
      sample: compiled,
      read: (input) => Lexicon.fromBytes(input).has('joker'),
    },
  ];
}

/** What is accepted is then played with. */
function tournamentFiles(): Target[] {
  const words = kwgOf(numbered('AT CARE CAT CATS ZA'));
  const position = `${'15/'.repeat(7)}7AT6${'/15'.repeat(7)} ?ABCERS/ 0/4 0`;
  const firstMove = (options: CrosswordOptions) => {
    const game = crossword(options);
    return equityBot(game).choose(game.start());
  };
  return [
    {
      name: 'a .kwg file',
      sample: words,
      read: (input) => firstMove({ lexicon: Lexicon.fromKwg(input), position }),
    },
    {
      name: 'a .klv2 file',
      sample: klvOf(kwgOf(numbered('? ?A A AB B')), [25, 26, 1, -1, -3]),
      read: (input) =>
        firstMove({ lexicon: Lexicon.fromKwg(words), leaves: Leaves.fromKlv(input), position }),
    },
    {
      name: 'a tile set',
      sample: Buffer.from('?,?,2,0,0\nA,a,12,1,1\n[CH],[ch],4,5,0\nL·L,l·l,3,10,0\n'),
      read(input) {
        const tileSet = parseTileSet(input);
        return firstMove({ lexicon: Lexicon.fromWords(['aa', 'cha', 'al·la'], { tileSet }) });
      },
    },
  ];
}

function positions(): Target[] {
  const lexicon = Lexicon.fromWords(['for', 'fore', 'joker', 'jokers']);
  const cgp = '15/15/15/15/15/15/15/3JOKEr7/15/15/15/15/15/15/15 ?FORS/AE 0/47 0 lex mine;';
  return [
    {
      name: 'a FEN',
      sample: Buffer.from('W:WK4,31-35:B13,20,K22,37.'),
      read(input) {
        const game = draughts({
          variant: 'international',
          position: formatFen(parseFen(String(input), 'international')),
        });
        return game.legalMoves(game.start());
      },
    },
    {
      name: 'a chess FEN',
      sample: Buffer.from('r3k2r/1P4p1/1n3q2/2pP4/8/5B2/6pP/R3K2R w KQkq c6 0 21'),
      read(input) {
        const game = chess({ position: String(input) });
        const start = game.start();
        return game.legalMoves(start).map((move) => game.formatMove(start, move));
      },
    },
    {
      name: 'a CGP line',
      sample: Buffer.from(cgp),
      read(input) {
        formatCgp(parseCgp(String(input)));
        const game = crossword({ lexicon, position: String(input) });
        return game.legalMoves(game.start());
      },
    },
  ];
}
