/** SGF's properties as the fields of a `MoveNode`, and back. */
import { at, type Position, type SceneAnnotation } from '../../../index.js';
import { MoveNode, type Arrow, type NodeFields } from '../../../records/index.js';
import type { GoMove } from '../state.js';
import { escaped, unescaped, type Properties, type SgfNode } from './parse.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** In the order of PGN's glyphs: `!`, `?`, `!!`, `??`, `!?` and `?!`. */
const GLYPHS = [
  ['TE', '1'],
  ['BM', '1'],
  ['TE', '2'],
  ['BM', '2'],
  ['IT', ''],
  ['DO', ''],
] as const;

const SHAPES = [
  ['TR', 'triangle'],
  ['SQ', 'square'],
  ['MA', 'cross'],
  ['CR', 'circle'],
] as const;

/** A node's `move` is kept as `B[dd]`, since a record need not take turns. */
export const RECORDED_MOVE = /^([BW])\[(.*)\]$/s;
/** A property of our own, on the pass after which the players counted and chose to play on. */
export const PLAYED_ON = 'PLAYON';
export const PASS = /^\s*(?:tt|pass)?\s*$/i;

export function readPoint(value: string): Position | undefined {
  const text = value.trim();
  const [col, row] = [LETTERS.indexOf(text.charAt(0)), LETTERS.indexOf(text.charAt(1))];
  return row < 0 || col < 0 || text.length !== 2 ? undefined : at(row, col);
}

export function writePoint({ row, col }: Position): string {
  return LETTERS.charAt(col) + LETTERS.charAt(row);
}

/** The points of a value, which is one point or a rectangle such as `aa:cc`. */
export function readPoints(value: string): Position[] {
  const corners = value.split(':').map(readPoint);
  const [from, to] = [corners[0], corners.at(-1)];
  if (!from || !to || corners.length > 2) return [];
  const between = (one: number, other: number) =>
    Array.from({ length: Math.abs(one - other) + 1 }, (_, step) => Math.min(one, other) + step);
  return between(from.row, to.row).flatMap((row) =>
    between(from.col, to.col).map((col) => at(row, col)),
  );
}

export function writeMove(player: number, move: GoMove): string {
  return `${player === 0 ? 'B' : 'W'}[${typeof move === 'string' ? '' : writePoint(move)}]`;
}

export function moveTree(top: SgfNode): MoveNode {
  const { move, glyphs, ...first } = fieldsOf(top);
  const root = new MoveNode(move ? first : { ...first, glyphs });
  const waiting: [SgfNode, MoveNode][] = [
    [top, move ? root.add({ move, glyphs, line: top.line, column: top.column }) : root],
  ];
  for (const [parsed, node] of waiting) {
    for (const child of parsed.children) waiting.push([child, node.add(fieldsOf(child))]);
  }
  return root;
}

function fieldsOf({ properties, line, column }: SgfNode): NodeFields {
  // Nearly every node is one move and no more.
  const [name, other] = Object.keys(properties);
  const [only, second] = properties[name ?? ''] ?? [];
  if ((name === 'B' || name === 'W') && other === undefined && second === undefined) {
    return { move: `${name}[${only}]`, line, column };
  }
  const { B = [], W = [], C, ...data } = properties;
  const moves = [...B.map((value) => `B[${value}]`), ...W.map((value) => `W[${value}]`)];
  const glyphs = GLYPHS.flatMap(([glyph, value], index) => {
    if (data[glyph]?.join() !== value) return [];
    Reflect.deleteProperty(data, glyph);
    return index + 1;
  });
  const arrows = [...takeArrows(data, 'CR', 1), ...takeArrows(data, 'AR', 2)];
  const comment = C?.map(unescaped).join('\n');
  return { move: moves.join('') || undefined, comment, glyphs, arrows, data, line, column };
}

/** Takes circles or arrows out of `data`, unless one has a form that an `Arrow` cannot hold. */
function takeArrows(data: Properties, name: string, length: number): Arrow[] {
  const paths = data[name]?.map((value) => value.split(':').map(readPoint));
  if (!paths || paths.some((path) => path.length !== length || path.includes(undefined))) return [];
  Reflect.deleteProperty(data, name);
  return paths.map((path) => ({ squares: path.filter((point) => point !== undefined) }));
}

/** The properties that `fieldsOf` left in a node's `data`. */
export function dataOf({ data }: MoveNode): Properties {
  // oxlint-disable-next-line no-unsafe-type-assertion -- only this format fills it
  return (data ?? {}) as Properties;
}

/** The labels and marks of a node. Circles are here only if they did not become arrows. */
export function marksOf(node: MoveNode): SceneAnnotation[] {
  const data = dataOf(node);
  const shapes = SHAPES.flatMap(([name, shape]) =>
    (data[name] ?? []).flatMap(readPoints).map((point) => ({ ...point, shape })),
  );
  const labels = (data.LB ?? []).flatMap((value) => {
    const [, name = '', text = ''] = /^([^:]*):(.*)$/s.exec(value) ?? [];
    const point = readPoint(name);
    return point ? { ...point, text: unescaped(text).trim() } : [];
  });
  return [...shapes, ...labels];
}

/** All that a node holds but its move. */
export function propertiesOf(node: MoveNode): Properties {
  const properties = { ...dataOf(node) };
  const add = (name: string, values: string[]) => {
    if (values.length > 0) properties[name] = [...(properties[name] ?? []), ...values];
  };
  for (const glyph of node.glyphs ?? []) {
    const [name, value = ''] = GLYPHS[glyph - 1] ?? [];
    if (name) properties[name] = [value];
  }
  const paths = (node.arrows ?? []).map(({ squares }) => squares.map(writePoint));
  add('CR', paths.filter((path) => path.length === 1).flat());
  add(
    'AR',
    paths.filter((path) => path.length > 1).map((path) => `${path[0]}:${path.at(-1)}`),
  );
  const comment = [node.commentBefore, node.comment].filter(Boolean).join('\n');
  add('C', comment ? [escaped(comment)] : []);
  return properties;
}
