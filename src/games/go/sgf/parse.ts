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
export interface Parsed {
  readonly root: SgfNode;
  readonly fault?: RecordFault;
}

/** With `rootOnly` it stops at the second node, which is enough to list a game. */
export function parseGame({ source, line, column }: GameText, rootOnly = false): Parsed {
  const top: SgfNode = { properties: {}, children: [], line, column, depth: 0 };
  const result = (fault?: RecordFault) => ({ root: top.children[0] ?? top, fault });
  const branchings: SgfNode[] = [];
  let [node, isInNode, plies, annotations] = [top, false, -1, 0];
  let values: string[] | undefined;
  let [index, lineStart, lineEnd] = [0, 1 - column, source.indexOf('\n')];
  const place = () => ({ line, column: index - lineStart + 1 });
  const fault = (message: string) => result({ code: 'bad-syntax', message, ...place() });

  for (let end = 0; index < source.length; index = end) {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = source.indexOf('\n', lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    // The Nihon Ki-in's files leave out the first ";".
    const isImplied = node === top && top.children.length === 0 && isCapital(source, index);
    const first = isImplied ? ';' : source.charAt(index);
    end = isImplied ? index : index + 1;

    if (first === '[') {
      while (end < source.length && source[end] !== ']') end += source[end] === '\\' ? 2 : 1;
      if (end++ >= source.length) return fault('This value has no closing "]".');
      if (!values)
        return fault(`${quote(source.slice(index, end))} needs a property name before it.`);
      if (end - index - 2 > limits.commentLength) {
        throw pastLimit(limits.commentLength, 'characters in a value', place());
      }
      values.push(source.slice(index + 1, end - 1));
      if (++annotations > limits.annotations)
        throw pastLimit(limits.annotations, 'annotations in a game', place());
    } else if (first === ';') {
      if (branchings.length === 0)
        return fault('This node is in no game. A ")" may come too early.');
      if (node === top && top.children.length > 0) return fault('A game has only one first node.');
      if (rootOnly && node !== top) return result();
      const depth = node.depth + Math.min(1, node.children.length);
      if (depth > limits.nesting) throw pastLimit(limits.nesting, 'levels of variations', place());
      // A node with no move takes as much memory as one with, so it counts too.
      if (++plies > limits.gameLength)
        throw pastLimit(limits.gameLength, 'plies in a game', place());
      const child = { properties: {}, children: [], line, column: index - lineStart + 1, depth };
      node.children.push(child);
      node = child;
      isInNode = true;
      values = undefined;
    } else if (first === '(' || first === ')') {
      if (first === '(') branchings.push(node);
      else node = branchings.pop() ?? top;
      [isInNode, values] = [false, undefined];
    } else if (isInNode && source[end] === '[' && isCapital(source, index)) {
      values = node.properties[first] ??= [];
    } else if (first.trim() !== '') {
      NAME.lastIndex = index;
      const name = NAME.exec(source)?.[1];
      if (name === undefined) return fault(`${quote(first)} cannot stand here. ${ESCAPING}`);
      end = NAME.lastIndex;
      if (!isInNode) return fault(`${quote(name)} needs a ";" before it, to start a node.`);
      if (source[end] !== '[') {
        const advice = values && values === node.properties.C ? ` ${ESCAPING}` : '';
        return fault(`${quote(name)} needs a value in [brackets].${advice}`);
      }
      // Old files spell names out, as AddBlack for AB.
      values = node.properties[name.replace(/[^A-Z]/g, '') || name.toUpperCase()] ??= [];
    }
  }
  if (branchings.length === 0) return result();
  const message = 'The game that starts here has no closing ")". The file may be cut short.';
  return result({ code: 'bad-syntax', message, line: top.line, column: top.column });
}

const NAME = /([A-Za-z]+)\s*/y;
const isCapital = (text: string, index: number) =>
  text.charAt(index) >= 'A' && text.charAt(index) <= 'Z';

/** A backslash keeps the next character, except that it joins two lines. */
export const unescaped = (value: string) => value.replace(/\\(?:\n|(.))/gs, '$1');
export const escaped = (text: string) => text.replace(/[\\\]]/g, '\\$&');
