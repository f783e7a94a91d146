/** A place in a tree as the moves that lead to it, which holds when a record is written and read. */
import type { Study } from './study.js';
import type { MoveNode } from './tree.js';

export type Address = readonly string[];

export function addressOf(study: Study, node: MoveNode): Address {
  return node.path().flatMap((each) => nameOf(study, each) ?? []);
}

/** The node at an address, or the last one on the way that is there. */
export function nodeAt(study: Study, address: Address): MoveNode {
  // A variation may begin with the very move that it replaces, so there can be several matches.
  let matches = [study.root];
  for (const name of address) {
    const next: MoveNode[] = [];
    const children = matches.flatMap((node) => node.children);
    for (const child of children) {
      const own = nameOf(study, child);
      if (own === name) next.push(child);
      else if (own === undefined) children.push(...child.children);
    }
    if (next.length === 0) break;
    matches = next;
  }
  return matches[0] ?? study.root;
}

function nameOf(study: Study, node: MoveNode): string | undefined {
  if (!node.parent) return undefined;
  return study.stepAt(node).text || (node.setup === undefined ? undefined : '');
}
