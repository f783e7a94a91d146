import { expect, test } from 'vitest';
import { trial } from '../scripts/fuzz/fuzz.js';
import { allTargets } from '../scripts/fuzz/targets.js';

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);
const targets = await allTargets();

test.each(targets)('only our own errors come from mutating $name', async (target) => {
  await target.read(target.sample);
  const faults = [];
  for (const seed of SEEDS) {
    const { fault, input } = await trial([target], seed);
    if (fault) faults.push({ fault, input: String(input) });
  }
  expect(faults).toEqual([]);
});

test('an error of another kind is reported as a fault', async () => {
  const careless = {
    name: 'careless',
    sample: Buffer.from('x'),
    read: (input) => JSON.parse(`{${input}`),
  };
  expect((await trial([careless], 1)).fault).toBeInstanceOf(SyntaxError);
});
