/** The tree of moves under every record format. Nothing here recurses, so a game may be long. */
import { badArgument } from '../core/arguments.js';
import type { Json } from '../core/json.js';
import type { Position } from '../core/board/position.js';

/** An arrow through some squares, or a ring round one. */
export interface Arrow {
  readonly squares: readonly Position[];
  /** A colour word: `green`, which is the default, `red`, `blue` or `yellow`. */
  readonly color?: string;
}

/** What a record says at one point of a game: the members of a node that may be set. */
export type NodeFields = Omit<
  MoveNode,
  'parent' | 'children' | 'add' | 'promote' | 'remove' | 'adopt' | 'path' | 'mainLine' | 'walk'
>;

/** A point in a game. Its first child continues the line, and the others are variations. */
export class MoveNode {
  /** As it was written. The root has none, nor has a node that only sets up or comments. */
  move?: string;
  /** A change of position that is no move, in the format's own terms. It comes before `move`. */
  setup?: Json;
  /** The move's number, where the record gives one. */
  number?: number;
  /** What is said after the move or, at the root, before the game. */
  comment?: string;
  /** What is said before the first move of a variation. */
  commentBefore?: string;
  /** Annotation glyphs as PGN numbers them: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  glyphs?: readonly number[];
  arrows?: readonly Arrow[];
  /** Whatever else the format holds here. It is kept whole for the format's writer. */
  data?: Json;
  /** Where the node stands in its file. */
  line?: number;
  column?: number;
  #parent: MoveNode | undefined;
  #children: MoveNode[] = [];

  /** Makes a root. */
  constructor(fields: NodeFields = {}) {
    // A bare move would otherwise make an empty node, without a word.
    if (typeof fields !== 'object' || fields === null)
      throw badArgument('A node is made of fields', fields, "node.add({ move: 'e4' })");
    this.move = fields.move;
    this.setup = fields.setup;
    this.number = fields.number;
    this.comment = fields.comment;
    this.commentBefore = fields.commentBefore;
    this.glyphs = fields.glyphs;
    this.arrows = fields.arrows;
    this.data = fields.data;
    this.line = fields.line;
    this.column = fields.column;
  }

  get parent(): MoveNode | undefined {
    return this.#parent;
  }

  get children(): readonly MoveNode[] {
    return this.#children;
  }

  /** Adds a last child, unchecked, and returns it. */
  add(fields: NodeFields = {}): MoveNode {
    const child = new MoveNode(fields);
    child.#parent = this;
    this.#children.push(child);
    return child;
  }

  /** Makes the variation that holds this node the first choice where it branches off. */
  promote(): void {
    const branch = this.path().findLast(
      (node) => node.#parent && node.#parent.#children[0] !== node,
    );
    const parent = branch?.parent;
    if (parent) parent.#children = [branch, ...parent.#children.filter((node) => node !== branch)];
  }

  /** Deletes this node and all that follows it. */
  remove(): void {
    const parent = this.#parent;
    if (parent) parent.#children = parent.#children.filter((node) => node !== this);
    this.#parent = undefined;
  }

  /** @internal Makes `children` this node's own again, in that order, to undo a change. */
  adopt(children: readonly MoveNode[]): void {
    for (const child of this.#children) child.#parent = undefined;
    for (const child of children) child.#parent = this;
    this.#children = [...children];
  }

  /** The nodes from the root to this one, both included. */
  path(): MoveNode[] {
    const nodes: MoveNode[] = [this];
    for (let node = this.#parent; node; node = node.#parent) nodes.push(node);
    return nodes.toReversed();
  }

  /** The first child, its first child, and so on. */
  mainLine(): MoveNode[] {
    const nodes: MoveNode[] = [];
    for (let node = this.#children[0]; node; node = node.#children[0]) nodes.push(node);
    return nodes;
  }

  /** This node and all below it: a parent before its children, a line before its variations. */
  *walk(): Generator<MoveNode> {
    const waiting: MoveNode[] = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      yield node;
      for (const child of node.#children.toReversed()) waiting.push(child);
    }
  }
}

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
  const siblings = node.parent?.children ?? [];
  if (siblings[0] !== node) return [];
  return siblings
    .slice(1)
    .flatMap((rival): OutlineItem[] => ['open', rival, 'close'])
    .toReversed();
}
