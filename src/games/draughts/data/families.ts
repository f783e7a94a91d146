/** The engine's data comes in three sets, so that a page fetches only the one that its variant needs. */
import type { DraughtsVariant, Variant } from '../rules/variants.js';
import { unpackNumbers, type PackedEnding } from './packing.js';

const FAMILIES = {
  international: () =>
    Promise.all([
      import('./international-weights.generated.js'),
      import('./international-endings.generated.js'),
    ]),
  english: () =>
    Promise.all([
      import('./english-weights.generated.js'),
      import('./english-endings.generated.js'),
    ]),
  russian: () =>
    Promise.all([
      import('./russian-weights.generated.js'),
      import('./russian-endings.generated.js'),
    ]),
};

/** Five variants borrow the nearest weights, which in each have beaten the hand-written evaluation. */
export const FAMILY_OF: Readonly<Record<DraughtsVariant, keyof typeof FAMILIES>> = {
  international: 'international',
  english: 'english',
  italian: 'english',
  russian: 'russian',
  brazilian: 'russian',
  pool: 'russian',
  spanish: 'russian',
  czech: 'russian',
};

export async function loadData({
  name,
}: Variant): Promise<{ weights: Int16Array; endings: readonly PackedEnding[] }> {
  const [{ weights }, { endings }] = await FAMILIES[FAMILY_OF[name]]();
  return { weights: unpackNumbers(weights), endings: endings[name] ?? [] };
}
