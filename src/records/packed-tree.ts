/** A tree as flat JSON, for formats that have no variations of their own. */
import { at } from '../core/board/position.js';
import { GridwrightError } from '../core/error.js';
import { isJsonArray, isJsonObject, type Json, type JsonObject } from '../core/json.js';
import { limits, pastLimit } from '../core/limits.js';
import { MoveNode, type Arrow, type NodeFields } from './tree.js';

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
  const [first, ...rest] = listOf(packed, (item) => item) ?? [];
  if (rest.length > limits.gameLength) throw pastLimit(limits.gameLength, 'plies in a game');
  const top = parent ? parent.add(fieldsOf(first)) : new MoveNode(fieldsOf(first));
  const nodes = [top];
  for (const item of rest) {
    const above = nodes[numberOf(objectOf(item).after ?? nodes.length - 1)];
    if (!above) throw damaged();
    nodes.push(above.add(fieldsOf(item)));
  }
  return top;
}

function fieldsOf(item: Json | undefined): NodeFields {
  const { move, setup, number, comment, commentBefore, glyphs, arrows, data } = objectOf(item);
  return {
    move: textOf(move),
    setup,
    number: number === undefined ? undefined : numberOf(number),
    comment: textOf(comment),
    commentBefore: textOf(commentBefore),
    glyphs: listOf(glyphs, numberOf),
    arrows: listOf(arrows, arrowOf),
    data,
  };
}

function arrowOf(item: Json): Arrow {
  const { squares, color } = objectOf(item);
  const positions = listOf(squares, (square) => {
    const [row, col, area] = listOf(square, (part) => part) ?? [];
    return at(numberOf(row), numberOf(col), textOf(area));
  });
  return { squares: positions ?? [], color: textOf(color) };
}

function objectOf(value: Json | undefined): JsonObject {
  if (!isJsonObject(value)) throw damaged();
  return value;
}

function listOf<Item>(value: Json | undefined, read: (item: Json) => Item): Item[] | undefined {
  if (value !== undefined && !isJsonArray(value)) throw damaged();
  return value?.map(read);
}

function textOf(value: Json | undefined): string | undefined {
  if (value !== undefined && typeof value !== 'string') throw damaged();
  return value;
}

function numberOf(value: Json | undefined): number {
  if (typeof value !== 'number' || !Number.isSafeInteger(value)) throw damaged();
  return value;
}

function damaged(): GridwrightError {
  return new GridwrightError('bad-tree', 'The variations and comments stored here are damaged.');
}
