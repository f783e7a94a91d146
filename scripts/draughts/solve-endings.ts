/** Writes the endgame tables of every variant. Run it after any change to moves or draw counts. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAMILY_OF } from '../../src/games/draughts/data/families.js';
import { variants, type Variant } from '../../src/games/draughts/rules/variants.js';
import { DATA_FOLDER, packBytes } from './packing.js';
import { Solver } from './solver.js';

/** As `materialOf` writes them, each after all that it can turn into. */
const MATERIALS = [1010, 1001, 101, 2010, 2001, 1110, 1101, 210, 201, 2020, 3010];

for (const family of new Set(Object.values(FAMILY_OF))) {
  // Variants often agree on a table, which is then written once.
  const names = new Map<string, string>();
  const nameOf = (text: string) => {
    if (!names.has(text)) names.set(text, `table${names.size}`);
    return names.get(text);
  };
  const lists = variants
    .filter(({ name }) => FAMILY_OF[name] === family)
    .map((variant) => {
      const rows = solve(variant).map(
        ([material, ...tables]) => `[${material}, ${tables.map(nameOf).join(', ')}]`,
      );
      return `  ${variant.name}: [${rows.join(', ')}],`;
    });
  writeFileSync(
    join(DATA_FOLDER, `${family}-endings.generated.ts`),
    [
      '// Written by scripts/draughts/solve-endings.ts.',
      "import type { PackedEnding } from './packing.js';",
      ...[...names].map(([text, name]) => `const ${name} = '${text}';`),
      'export const endings: Readonly<Record<string, readonly PackedEnding[]>> = {',
      ...lists,
      '};\n',
    ].join('\n'),
  );
}

function solve(variant: Variant): [material: number, ...tables: string[]][] {
  const solver = new Solver(variant);
  for (const material of MATERIALS) solver.solve(material);
  console.log(`Solved ${variant.name}`);
  return [...solver.solved].map(([material, { isQuiet, toEnd, toRestart }]) => {
    const lengths = Uint8Array.from(toEnd, Math.abs);
    const spared = toRestart && lengths.map((length, at) => length - Math.abs(toRestart[at] ?? 0));
    if (!spared) return [material, pack(lengths, isQuiet)];
    // Nothing is spared in a draw, so nothing is read there.
    const isDecided = lengths.map((length, at) => length && (isQuiet[at] ?? 0));
    return [material, pack(lengths, isQuiet), pack(spared, isDecided)];
  });
}

/** A byte that is never read repeats the one before it, which deflates to almost nothing. */
function pack(bytes: Uint8Array, isRead: Uint8Array): string {
  const kept = bytes.slice(0, bytes.findLastIndex((byte, at) => byte > 0 && isRead[at]) + 1);
  for (let at = 0; at < kept.length; at++) if (!isRead[at]) kept[at] = kept[at - 1] ?? 0;
  return packBytes(kept);
}
