/** From the text of one game to a tree of nodes that hold their properties as written. */
import { limits, quote } from '../../../index.js';
import { pastLimit, type RecordFault } from '../../../records/index.js';
import type { GameText } from './split.js';

/** Values keep their escapes, so that whatever we do not understand is written back whole. */
export type Properties = Record<string, string[]>;

export interface SgfNode {
  readonly properties: Properties;
  readonly children: SgfNode[];
  readonly line: number;
  readonly column: number;
  /** How many variations deep it is. Some servers put brackets round every move. */
  readonly depth: number;
}

const ESCAPING = 'In a value, "]" is written "\\]".';

/** The tree as far as it could be read, and the fault that stopped it. */
export function parseGame({ source, line, column }: GameText): {
  root: SgfNode;
  fault?: RecordFault;
} {
  const top: SgfNode = { properties: {}, children: [], line, column, depth: 0 };
  const result = (fault?: RecordFault) => ({ root: top.children[0] ?? top, fault });
  const branchings: SgfNode[] = [];
  let [node, isInNode, plies, annotations] = [top, false, -1, 0];
  let values: string[] | undefined;
  let lineStart = 1 - column;

  for (let index = 0, end = 0; index < source.length; index = end) {
    // The Nihon Ki-in's files leave out the first ";".
    const isImplied = top.children.length === 0 && /[A-Z]/.test(source.charAt(index));
    end = isImplied ? index : tokenEnd(source, index);
    const token = isImplied ? ';' : source.slice(index, end);
    const place = { line, column: index - lineStart + 1 };
    const fault = (message: string) => result({ code: 'bad-syntax', message, ...place });
    for (let at = token.indexOf('\n'); at >= 0; at = token.indexOf('\n', at + 1)) {
      [line, lineStart] = [line + 1, index + at + 1];
    }

    if (token.startsWith('[')) {
      if (end > source.length) return fault('This value has no closing "]".');
      if (!values) return fault(`${quote(token)} needs a property name before it.`);
      if (token.length - 2 > limits.commentLength) {
        throw pastLimit(limits.commentLength, 'characters in a value', place);
      }
      values.push(token.slice(1, -1));
      if (++annotations > limits.annotations)
        throw pastLimit(limits.annotations, 'annotations in a game', place);
    } else if (/^[A-Za-z]/.test(token)) {
      if (!isInNode) return fault(`${quote(token.trim())} needs a ";" before it, to start a node.`);
      if (source[end] !== '[') {
        const advice = values && values === node.properties.C ? ` ${ESCAPING}` : '';
        return fault(`${quote(token.trim())} needs a value in [brackets].${advice}`);
      }
      // Old files spell names out, as AddBlack for AB.
      values = node.properties[token.replace(/[^A-Z]/g, '') || token.trim().toUpperCase()] ??= [];
    } else if (token === ';') {
      if (branchings.length === 0)
        return fault('This node is in no game. A ")" may come too early.');
      if (node === top && top.children.length > 0) return fault('A game has only one first node.');
      const depth = node.depth + Math.min(1, node.children.length);
      if (depth > limits.nesting) throw pastLimit(limits.nesting, 'levels of variations', place);
      // A node with no move takes as much memory as one with, so it counts too.
      if (++plies > limits.gameLength) throw pastLimit(limits.gameLength, 'plies in a game', place);
      const child = { properties: {}, children: [], depth, ...place };
      node.children.push(child);
      [node, isInNode, values] = [child, true, undefined];
    } else if (token === '(' || token === ')') {
      if (token === '(') branchings.push(node);
      else node = branchings.pop() ?? top;
      [isInNode, values] = [false, undefined];
    } else if (token.trim() !== '') {
      return fault(`${quote(token)} cannot stand here. ${ESCAPING}`);
    }
  }
  if (branchings.length === 0) return result();
  const message = 'The game that starts here has no closing ")". The file may be cut short.';
  return result({ code: 'bad-syntax', message, line: top.line, column: top.column });
}

const NAME_OR_SPACE = /[A-Za-z]+\s*|\s+/y;

/** Past the end of `source` for a value that is never closed. */
function tokenEnd(source: string, start: number): number {
  if (source[start] !== '[') {
    NAME_OR_SPACE.lastIndex = start;
    return NAME_OR_SPACE.test(source) ? NAME_OR_SPACE.lastIndex : start + 1;
  }
  let index = start;
  while (index < source.length && source[index] !== ']') index += source[index] === '\\' ? 2 : 1;
  return index + 1;
}

/** A backslash keeps the next character, except that it joins two lines. */
export const unescaped = (value: string) => value.replace(/\\(?:\n|(.))/gs, '$1');
export const escaped = (text: string) => text.replace(/[\\\]]/g, '\\$&');
