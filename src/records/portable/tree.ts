/** From the text's order, where a variation follows the move that it replaces, to a tree and back. */
import type { Size } from '../../core/board/position.js';
import { limits, pastLimit } from '../../core/limits.js';
import { MoveNode } from '../tree.js';
import { addComment, addEscapeLine, commentOf, escapeLinesOf, joined } from './comments.js';
import type { Item, WrittenMove, WrittenRecord } from './items.js';

/** The marks for the glyphs from 1 to 6. */
const MARKS = ['!', '?', '!!', '??', '!?', '?!'];

/** `size` is the board's, for the squares of arrows. */
export function treeOf({ preamble = [], body }: WrittenRecord, size: Size): MoveNode {
  const root = new MoveNode();
  const remarks = preamble.filter(({ kind }) => kind !== 'line-comment');
  addLine(root, remarks.length > 0 ? [...remarks, ...body] : body, size, true);
  return root;
}

function addLine(start: MoveNode, items: readonly Item[], size: Size, isMainLine = false): void {
  let node = start;
  /** Whether a comment now speaks of the move to come. */
  let isBeforeMove = !isMainLine;
  let commentBefore: string | undefined;
  // Added last, so that the line itself is the first child everywhere.
  const variations: [MoveNode, readonly Item[]][] = [];
  for (const item of items.some(isAside) ? items.flatMap(unbracketed) : items) {
    if (item.kind === 'move' || item.kind === 'setup') {
      const { line, column } = item;
      node = node.add({ line, column, commentBefore });
      if (item.kind === 'setup') node.setup = item.fen;
      else setMove(node, item);
      commentBefore = undefined;
      isBeforeMove = false;
    } else if (item.kind === 'variation') {
      const replacesMove = node !== start && node.move !== undefined && !item.continues;
      variations.push([(replacesMove && node.parent) || node, item.items]);
      isBeforeMove = true;
    } else if (item.kind === 'nag') {
      addGlyph(node, item.number);
    } else if (item.kind === 'line-comment') {
      addEscapeLine(node, item.text);
    } else if (isBeforeMove) {
      commentBefore = joined(commentBefore, item.text);
    } else {
      addComment(node, item.text, size);
    }
  }
  if (commentBefore !== undefined) addComment(node, commentBefore, size);
  // A variation that goes on from the end must not become the game.
  if (variations.some(([from]) => from === node) && node.children.length === 0) node.add();
  for (const [from, line] of variations) addLine(from, line, size);
}

/** Brackets with no move in them speak of the move before them: `Nf3 (+=)`. */
function isAside(item: Item): boolean {
  return (
    item.kind === 'variation' && item.items.every(({ kind }) => kind !== 'move' && kind !== 'setup')
  );
}

function unbracketed(item: Item): readonly Item[] {
  return item.kind === 'variation' && isAside(item) ? item.items.flatMap(unbracketed) : [item];
}

function setMove(node: MoveNode, { text, number, strength }: WrittenMove): void {
  node.move = text;
  node.number = number;
  if (strength === undefined) return;
  addGlyph(node, MARKS.indexOf(strength.replace(/[()]/g, '').slice(0, 2)) + 1);
}

function addGlyph(node: MoveNode, glyph: number): void {
  // The standard stops at 255, and saying a thing twice adds nothing.
  if (glyph < 256 && !node.glyphs?.includes(glyph)) node.glyphs = [...(node.glyphs ?? []), glyph];
}

/** How a node's move is written. */
type MoveWriter = (node: MoveNode) => WrittenMove;

export function itemsOf(root: MoveNode, size: Size, moveOf: MoveWriter): Item[] {
  function lineFrom(first: MoveNode, depth: number): Item[] {
    if (depth > limits.nesting) throw pastLimit(limits.nesting, 'levels of variations');
    const items: Item[] = [];
    for (const node of [first, ...first.mainLine()]) {
      const comment = commentOf(node, size);
      if (node.commentBefore) items.push({ kind: 'comment', text: node.commentBefore });
      if (typeof node.setup === 'string') items.push({ kind: 'setup', fen: node.setup });
      if (node.move !== undefined) items.push(moveOf(node));
      for (const number of node.glyphs ?? []) items.push({ kind: 'nag', number });
      if (comment) items.push({ kind: 'comment', text: comment });
      for (const text of escapeLinesOf(node)) items.push({ kind: 'line-comment', text });
      for (const rival of node === first ? [] : (node.parent?.children.slice(1) ?? [])) {
        items.push({ kind: 'variation', items: lineFrom(rival, depth + 1) });
      }
    }
    return items;
  }
  return lineFrom(root, 0);
}

/** The same items, with `!` for `$1` and so on straight after a move. */
export function withMarks(items: readonly Item[]): Item[] {
  const marked: Item[] = [];
  for (const item of items) {
    const last = marked.at(-1);
    const strength = item.kind === 'nag' ? MARKS[item.number - 1] : undefined;
    if (strength && last?.kind === 'move' && !last.strength) {
      marked[marked.length - 1] = { ...last, strength };
    } else {
      marked.push(item.kind === 'variation' ? { ...item, items: withMarks(item.items) } : item);
    }
  }
  return marked;
}
