/** Whether MAGPIE loads what we write: our own games, and `GRIDWRIGHT_CORPUS`'s after `format`. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Match } from 'gridwright';
import { crossword, formatGcg, gcgFromMatch, readGcg } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { playWithBluffs } from '../../scripts/bluffing-match.js';
import { magpieHome, magpieLexicon, magpieObjection } from '../crossword/magpie.js';
import { report } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 100);
const RULES = ['single', 'double', '5-point', '10-point'] as const;
const corpus = process.env.GRIDWRIGHT_CORPUS;

function objectionTo(record: string | Uint8Array): string | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-'));
  try {
    writeFileSync(join(folder, 'game.gcg'), record);
    return magpieObjection(join(folder, 'game.gcg'), 'TWL06');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function reportLoaded(label: string, records: readonly string[]): void {
  const objections = records.flatMap((record) => objectionTo(record) ?? []);
  const figure = `${records.length - objections.length} of ${records.length} load`;
  report(label, figure);
  for (const objection of new Set(objections)) report('MAGPIE', objection);
}

function* ownRecords(): Generator<string> {
  const lexica = ['TWL06', 'FRA20', 'DISC2'].map((name) =>
    loadLexicon(magpieLexicon(`${name}.kwg`)),
  );
  for (let seed = 0; seed < GAMES; seed++) {
    const [lexicon, challenge] = [lexica[seed % lexica.length], RULES[seed % RULES.length]];
    if (!lexicon || !challenge) continue;
    const game = crossword({ lexicon, challenge, ending: 'tournament' });
    const match = new Match(game, { seed });
    playWithBluffs(game, match);
    yield formatGcg(gcgFromMatch(game, match));
  }
}

/** A lexicon that MAGPIE lacks here would stop it before any event, so that line is left out. */
function* formattedCorpus(folder: string): Generator<string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.gcg'))) {
    const text = readFileSync(join(folder, file), 'latin1').replace(/^#lexicon.*\r?\n/m, '');
    const bytes = Buffer.from(text, 'latin1');
    if (objectionTo(bytes) === undefined) yield* Array.from(readGcg(bytes), formatGcg);
  }
}

if (magpieHome === undefined) {
  report('skipped', "set MAGPIE to a folder with that program's bin/ and data/");
} else {
  const records = [...ownRecords()];
  const lines = (pattern: RegExp) => records.join('').match(pattern)?.length ?? 0;
  const counts = `${lines(/ -- /g)} withdrawals, ${lines(/\(challenge\)/g)} bonuses, ${lines(/#unsucc/g)} lost turns`;
  reportLoaded(`our games, with ${counts}`, records);
  if (corpus)
    reportLoaded('records that loaded before format', [
      ...formattedCorpus(join(corpus, 'records/gcg')),
    ]);
}
