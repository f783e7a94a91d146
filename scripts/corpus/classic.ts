import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript, type Rules } from 'gridwright';
import { checkersRules } from 'gridwright/checkers';
import { findOptimalPath, Hunt } from 'gridwright/eenvg';
import { fileChunks, loadScenario } from 'gridwright/node';
import { scrabbleRules } from 'gridwright/scrabble';
import { compare, type CorpusResult } from './table.js';

/** Command files whose comments give each line's answer, and scenarios with an `expected.json`. */
export async function* checkClassic(folder: string): AsyncGenerator<CorpusResult> {
  const examples = join(folder, 'examples');
  const games: Rules<unknown, unknown>[] = [checkersRules, scrabbleRules];
  for (const rules of games) {
    for (const result of runScript(rules, fileChunks(join(examples, `${rules.name}.txt`)))) {
      const expected = /# ([a-z-]+)/.exec(result.source)?.[1];
      yield compare(`${rules.name}.txt:${result.line}`, result.ok ? 'ok' : result.code, expected);
    }
  }

  for (const name of readdirSync(join(examples, 'eenvg'))) {
    const { scenario } = loadScenario(join(examples, 'eenvg', name));
    const expected = readFileSync(join(examples, 'eenvg', name, 'expected.json'), 'utf8');
    const optimal = expected.includes('fewestRounds') ? await findOptimalPath(scenario) : undefined;
    const actual = { ...new Hunt(scenario).finish(), fewestRounds: optimal?.path.length };
    yield compare(name, actual, JSON.parse(expected));
  }
}
