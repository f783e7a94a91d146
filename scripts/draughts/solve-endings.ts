/** Writes the endgame tables of every variant. Run it after any change to moves or draw counts. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variants } from '../../src/games/draughts/rules/variants.js';
import { DATA_FOLDER, packBytes } from './packing.js';
import { Solver } from './solver.js';

/** As `materialOf` writes them, each after all that it can turn into. */
const MATERIALS = [1010, 1001, 101, 2010, 2001, 1110, 1101, 210, 201, 2020, 3010];

/** Variants often agree on a table, which is then written once. */
const names = new Map<string, string>();

const lists = variants.map((variant) => {
  const solver = new Solver(variant);
  for (const material of MATERIALS) solver.solve(material);
  const rows = [...solver.solved].map(([material, { isQuiet, toEnd, toRestart }]) => {
    const lengths = Uint8Array.from(toEnd, Math.abs);
    const spared = toRestart && lengths.map((length, at) => length - Math.abs(toRestart[at] ?? 0));
    const tables = [nameOf(lengths, isQuiet)];
    // Nothing is spared in a draw, so nothing is read there.
    if (spared)
      tables.push(
        nameOf(
          spared,
          lengths.map((length, at) => length && (isQuiet[at] ?? 0)),
        ),
      );
    return `[${material}, ${tables.join(', ')}]`;
  });
  console.log(`Solved ${variant.name}`);
  return `  ${variant.name}: [${rows.join(', ')}],`;
});

writeFileSync(
  join(DATA_FOLDER, 'endings.generated.ts'),
  [
    '// Written by scripts/draughts/solve-endings.ts.',
    "import type { DraughtsVariant } from '../rules/variants.js';",
    ...[...names].map(([text, name]) => `const ${name} = '${text}';`),
    'type PackedEnding = readonly [material: number, lengths: string, spared?: string];',
    'export const packedEndings: Readonly<Record<DraughtsVariant, readonly PackedEnding[]>> = {',
    ...lists,
    '};\n',
  ].join('\n'),
);

/** A byte that is never read repeats the one before it, which deflates to almost nothing. */
function nameOf(bytes: Uint8Array, isRead: Uint8Array): string {
  const kept = bytes.slice(0, bytes.findLastIndex((byte, at) => byte > 0 && isRead[at]) + 1);
  for (let at = 0; at < kept.length; at++) if (!isRead[at]) kept[at] = kept[at - 1] ?? 0;
  const text = packBytes(kept);
  if (!names.has(text)) names.set(text, `table${names.size}`);
  return names.get(text) ?? '';
}
