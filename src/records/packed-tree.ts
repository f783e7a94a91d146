/** A tree as flat JSON, for formats that have no variations of their own. */
import * as v from 'valibot';
import { at } from '../core/board/position.js';
import { GridwrightError } from '../core/error.js';
import { isRecord, type Json, type JsonObject } from '../core/json.js';
import { limits, pastLimit } from '../core/limits.js';
import { MoveNode } from './tree.js';

const integer = v.pipe(v.number(), v.safeInteger());
const text = v.optional(v.string());
const json = v.optional(v.custom<Json>(() => true));
const square = v.pipe(
  v.tuple([integer, integer, text]),
  v.transform((parts) => at(...parts)),
);
const packedNode = v.object({
  after: v.optional(integer),
  move: text,
  setup: json,
  number: v.optional(integer),
  comment: text,
  commentBefore: text,
  glyphs: v.optional(v.array(integer)),
  arrows: v.optional(v.array(v.object({ squares: v.optional(v.array(square), []), color: text }))),
  data: json,
});
const packedTree = v.array(v.pipe(v.unknown(), v.check(isRecord), packedNode));

/**
 * `top` and all below it as a list of nodes. A node follows the one before it, unless `after`
 * gives the index of another.
 */
export function packTree(top: MoveNode): Json {
  const indexes = new Map<MoveNode | undefined, number>();
  return Array.from(top.walk(), (node, index): JsonObject => {
    indexes.set(node, index);
    const { move, setup, number, comment, commentBefore, data } = node;
    const glyphs = node.glyphs?.length ? node.glyphs : undefined;
    const parent = indexes.get(node.parent);
    const drawn = node.arrows?.map(({ squares, color }) => ({
      squares: squares.map(({ row, col, area }) =>
        area === undefined ? [row, col] : [row, col, area],
      ),
      color,
    }));
    const arrows = drawn?.length ? drawn : undefined;
    const after = parent === index - 1 ? undefined : parent;
    return { after, move, setup, number, comment, commentBefore, glyphs, arrows, data };
  });
}

/** Reads what `packTree` wrote, as a last child of `parent` if one is given. Throws `bad-tree`. */
export function unpackTree(packed: Json, parent?: MoveNode): MoveNode {
  const read = v.safeParse(packedTree, packed, { abortEarly: true });
  const [first, ...rest] = read.success ? read.output : [];
  if (!first) throw damaged();
  if (rest.length > limits.gameLength) throw pastLimit(limits.gameLength, 'plies in a game');
  const top = parent ? parent.add(first) : new MoveNode(first);
  const nodes = [top];
  for (const fields of rest) {
    const above = nodes[fields.after ?? nodes.length - 1];
    if (!above) throw damaged();
    nodes.push(above.add(fields));
  }
  return top;
}

function damaged(): GridwrightError {
  return new GridwrightError('bad-tree', 'The variations and comments stored here are damaged.');
}
