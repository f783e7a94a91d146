import type { Item } from '../../../records/portable/items.js';
import type { Board } from '../generator/board.js';
import type { Variant } from '../rules/variants.js';
import { replayLine, type ReplayedLine, type Step } from './replay.js';

/** A line that was replayed, and the variations that branch from the part of it that is legal. */
export interface PlayedLine extends ReplayedLine {
  readonly variations: ReadonlyMap<Item, PlayedVariation>;
}

export interface PlayedVariation extends PlayedLine {
  /** Whether it goes on from the move before it, where a variation should replace that move. */
  readonly continues: boolean;
}

export function replayWithVariations(
  variant: Variant,
  start: Board,
  items: readonly Item[],
  replay = replayLine(variant, start, items),
): PlayedLine {
  const variations = new Map<Item, PlayedVariation>();
  if (!items.some(({ kind }) => kind === 'variation')) return { ...replay, variations };

  const stepOf = stepsByItem(replay);
  let last: Step | undefined;
  let played = 0;
  for (const item of items) {
    if (item.kind === 'move') {
      const step = stepOf.get(item);
      if (!step) break;
      if (step !== last) played++;
      last = step;
    } else if (item.kind === 'setup') {
      last = undefined;
    } else if (item.kind === 'variation') {
      const before = last?.before ?? replay.steps[played]?.before ?? start;
      variations.set(item, replayVariation(variant, before, last?.after, item.items));
    }
  }
  return { ...replay, variations };
}

export function stepsByItem({ steps }: ReplayedLine): Map<Item, Step> {
  return new Map(steps.flatMap((step) => step.written.map((move) => [move, step])));
}

function replayVariation(
  variant: Variant,
  before: Board,
  after: Board | undefined,
  items: readonly Item[],
): PlayedVariation {
  const instead = replayLine(variant, before, items);
  if (after && instead.fault?.code === 'not-your-turn' && instead.steps.length === 0) {
    return { ...replayWithVariations(variant, after, items), continues: true };
  }
  return { ...replayWithVariations(variant, before, items, instead), continues: false };
}
