import type { MoveNode } from './tree.js';

/** A node, or a bracket round a variation. */
export type OutlineItem = MoveNode | 'open' | 'close';

/** The variations that could replace `node`, in the order of a printed game. */
export function variationsOf(node: MoveNode): OutlineItem[] {
  const items: OutlineItem[] = [];
  const waiting = bracketedRivals(node);
  for (let item = waiting.pop(); item; item = waiting.pop()) {
    items.push(item);
    if (typeof item === 'string') continue;
    waiting.push(...item.children.slice(0, 1));
    for (const rival of bracketedRivals(item)) waiting.push(rival);
  }
  return items;
}

/** Last first, ready for a stack. Only a first child has rivals listed after it. */
function bracketedRivals(node: MoveNode): OutlineItem[] {
  const [first, ...rivals] = node.parent?.children ?? [];
  if (first !== node) return [];
  return rivals.flatMap((rival): OutlineItem[] => ['open', rival, 'close']).toReversed();
}
