import type { Item, WrittenMove } from '../../../records/portable/items.js';
import { formatInFull, formatRoute } from '../notation/moves.js';
import { playerToMove } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { stepsByItem, type PlayedLine } from './lines.js';
import type { Step } from './replay.js';

/**
 * A line with its moves spelled and numbered as the standard asks. Those that did not replay keep
 * their own text and numbers.
 */
export function inStandardForm(
  variant: Variant,
  items: readonly Item[],
  played: PlayedLine,
  firstNumber = 1,
): Item[] {
  const stepOf = stepsByItem(played);
  let [number, lastNumber] = [firstNumber, firstNumber];
  let inDoubt = false;
  return items.flatMap((item): Item | Item[] => {
    const variation = played.variations.get(item);
    if (variation && item.kind === 'variation') {
      const { continues } = variation;
      const from = continues ? number : lastNumber;
      return { ...item, items: inStandardForm(variant, item.items, variation, from), continues };
    }
    const step = stepOf.get(item);
    if (!step) return item;
    if (step.written[0] !== item) return [];
    inDoubt ||= step === played.doubt;
    const isReply = playerToMove(variant, step.before) === 1;
    lastNumber = isReply ? number++ : number;
    return { ...spelled(variant, step, inDoubt), number: lastNumber, isReply };
  });
}

function spelled(variant: Variant, step: Step, inDoubt: boolean): WrittenMove {
  const { written, before, route, path, paths } = step;
  const move = {
    ...written[0],
    strength: written.map((hop) => hop.strength).join('') || undefined,
  };
  if (!inDoubt) return { ...move, text: formatRoute(variant, before, route) };
  // Rewriting the squares would settle a question that the record leaves open.
  if (paths.length > 1) return move;
  return { ...move, text: formatInFull(variant, { ...route, squares: path }) };
}
