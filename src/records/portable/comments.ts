/** Commands inside comments: `[%cal Ge2e4]` is an arrow, `[%csl Rd5]` a ring, `[%clk 0:59]` data. */
import { at, isInside, type Position, type Size } from '../../core/board/position.js';
import type { Arrow, MoveNode } from '../tree.js';

const COMMAND = /\[%(\w{1,20})\s([^[\]]{0,2000})\] ?/g;
export const LINE_WIDTH = 80;
/** Where a comment may be wrapped: not inside a command, nor so that a line starts like a tag. */
export const COMMENT_BREAK = /(?<!\[%\w{1,20}|^| ) (?![ %[])/;
const COLORS: Readonly<Record<string, string>> = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' };
const FILES = 'abcdefghijklmnopqrstuvwxyz';

/** Adds a comment to a node: its arrows as arrows, its other commands as `data`, the rest as text. */
export function addComment(node: MoveNode, comment: string, size: Size): void {
  const text = comment.replace(COMMAND, (command, name: string, list: string) => {
    const isDrawing = name === 'cal' || name === 'csl';
    const arrows = isDrawing ? list.split(',').map((item) => parseArrow(item.trim(), size)) : [];
    if (isDrawing && arrows.every((arrow) => arrow !== undefined)) {
      node.arrows = (node.arrows ?? []).concat(arrows).slice(0, size.rows * size.cols * 4);
    } else {
      const [commands, ...lines] = dataOf(node);
      node.data = [joined(commands, command.trimEnd().replaceAll('\n', ' ')), ...lines].join('\n');
    }
    return '';
  });
  node.comment = joined(node.comment, text.trim());
}

/** All that follows a node's move in braces, if anything does. */
export function commentOf(node: MoveNode, { rows }: Size): string | undefined {
  const command = (name: string, arrows: readonly Arrow[] = []) =>
    arrows.length > 0 ? `[%${name} ${arrows.map((one) => formatArrow(one, rows)).join()}]` : '';
  return [
    command(
      'csl',
      node.arrows?.filter(({ squares }) => squares.length === 1),
    ),
    command(
      'cal',
      node.arrows?.filter(({ squares }) => squares.length > 1),
    ),
    dataOf(node)[0],
    node.comment,
  ].reduce(joined);
}

export function joined(first: string | undefined, second: string | undefined): string | undefined {
  return first && second ? `${first} ${second}` : first || second || undefined;
}

/** A line that starts with `%` is private to some program, so it is kept but is no comment. */
export function addEscapeLine(node: MoveNode, text: string): void {
  node.data = `${typeof node.data === 'string' ? node.data : ''}\n${text}`;
}

export function escapeLinesOf(node: MoveNode): string[] {
  return dataOf(node).slice(1);
}

/** A node's `data` is a line of commands, and then the text of each `%` line. */
function dataOf({ data }: MoveNode): string[] {
  return typeof data === 'string' ? data.split('\n') : [];
}

/** Whether a comment was wrapped after `line`, in that the next word had no room there. */
export function isWrapped(line: string, next: string): boolean {
  const [word = ''] = next.slice(0, 2 * LINE_WIDTH).split(COMMENT_BREAK, 1);
  const isFull = line.length <= LINE_WIDTH || !COMMENT_BREAK.test(line);
  return (
    isFull &&
    /^[^\s%[]/.test(word) &&
    line.trim() !== '' &&
    line.length + 1 + word.length > LINE_WIDTH
  );
}

function parseArrow(text: string, size: Size): Arrow | undefined {
  if (!/^[GRBY](?:[a-z]\d\d?)+$/.test(text)) return undefined;
  const squares = Array.from(text.matchAll(/([a-z])(\d+)/g), ([, file = '', rank]) =>
    at(size.rows - Number(rank), FILES.indexOf(file)),
  );
  const color = COLORS[text.charAt(0)];
  return squares.every((square) => isInside(size, square)) ? { squares, color } : undefined;
}

function formatArrow({ squares, color }: Arrow, rows: number): string {
  const letter = Object.keys(COLORS).find((key) => COLORS[key] === color) ?? 'G';
  const nameOf = ({ row, col }: Position) => `${FILES.charAt(col)}${rows - row}`;
  return letter + squares.map(nameOf).join('');
}
