/**
 * Learns the evaluation of one variant from nothing but self-play: games, a fit, and again.
 * `npm run train-draughts -- --help` lists the options.
 */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { deriveSeed, Random } from '../../src/core/game/random.js';
import { loadData } from '../../src/games/draughts/data/families.js';
import { knowledgeOf } from '../../src/games/draughts/engine/knowledge.js';
import { evaluatorOf } from '../../src/games/draughts/evaluation/by-hand.js';
import { LearnedEvaluation, type Evaluation } from '../../src/games/draughts/evaluation/learned.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { Model } from './model.js';
import { DATA_FOLDER, packNumbers } from './packing.js';
import { Samples } from './samples.js';
import { SelfPlay } from './self-play.js';

/** The oldest games were the worst played, so this share of all positions is left out of a fit. */
const FORGOTTEN = 0.25;
/** What a man is taken to be worth in log-odds, until a fit has measured it. */
const [WORTH_BY_HAND, WORTH_LEARNED] = [1.5, 1.1];

const [RATE_FROM_NOTHING, RATE] = [0.045, 0.008];

const options = new Command('train-draughts')
  .requiredOption('--variant <name>', 'international, english or russian')
  .option('--refine', 'starts from the present weights, not from nothing')
  .option('--rounds <n>', 'rounds of play and fitting', atLeast(0), 20)
  .option('--positions <n>', 'new positions in each round', atLeast(1000), 300_000)
  .option('--nodes <n>', 'positions searched before a move may be made', atLeast(1), 200)
  .option('--steps <n>', 'steps of each fit', atLeast(1), 120)
  .option('--firmness <x>', 'how hard weights are pulled towards their start', atLeast(0), 0.3)
  .option('--seed <n>', 'the source of all chance', Number, 1)
  .option('--samples <file>', 'keeps the positions, and goes on from those that it holds')
  .option('--out <folder>', 'where the weights are written after each fit', DATA_FOLDER)
  .parse()
  .opts<
    Record<'rounds' | 'positions' | 'nodes' | 'steps' | 'firmness' | 'seed', number> & {
      variant: string;
      refine?: true;
      samples?: string;
      out: string;
    }
  >();

const variant = variantNamed(options.variant);
const knowledge = await knowledgeOf(variant);
const samples = new Samples();
if (options.samples && existsSync(options.samples)) samples.load(readFileSync(options.samples));
const random = new Random(deriveSeed(options.seed, samples.count));
const start = options.refine && ([(await loadData(variant)).weights, WORTH_LEARNED] as const);
const model = new Model(variant, options.firmness, start);
const firstRate = start ? RATE : RATE_FROM_NOTHING;

let judge: [Evaluation, worthOfMan: number] = start
  ? [knowledge.evaluation, WORTH_LEARNED]
  : [evaluatorOf(variant), WORTH_BY_HAND];
if (samples.count > 0) judge = fit(3 * options.steps, firstRate);
for (let round = 1; round <= options.rounds; round++) {
  const first = samples.count;
  const selfPlay = new SelfPlay(knowledge, judge, options.nodes, random);
  let games = 0;
  for (; samples.count < first + options.positions; games++) selfPlay.playInto(samples);
  if (options.samples) appendFileSync(options.samples, samples.bytes(first));
  const error = model.error(samples, first).toFixed(4);
  log(`round ${round}: ${games} games, and an error of ${error} on them before the fit`);
  judge = fit(options.steps, first === 0 ? firstRate : RATE);
}

function fit(steps: number, rate: number): [Evaluation, number] {
  model.fit(samples, Math.floor(samples.count * FORGOTTEN), steps, rate, random);
  const worthOfMan = model.worthOfMan(samples);
  if (!(worthOfMan > 0)) throw new Error('The fit gives a man no worth, so it was not written.');
  const numbers = model.rounded(worthOfMan);
  writeFileSync(
    join(options.out, `${variant.name}-weights.generated.ts`),
    `// Written by scripts/draughts/train.ts from ${samples.count} positions.\n` +
      `export const weights: string =\n  '${packNumbers(numbers)}';\n`,
  );
  log(`fitted to ${samples.count} positions: a man is ${worthOfMan.toFixed(2)} in log-odds`);
  return [new LearnedEvaluation(variant, numbers), worthOfMan];
}

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It is a number from ${least} up.`);
  };
}

function log(text: string): void {
  console.log(`${Math.round(process.cpuUsage().user / 1e6)} s  ${text}`);
}
