/** Undo and redo for a tree of moves. The nodes themselves are kept, and with them all known of them. */
import type { MoveNode } from './tree.js';

type Contents = Pick<MoveNode, 'children' | 'comment' | 'glyphs' | 'arrows'>;

/** The nodes that an edit changed as they stood on one side of it, and where the reader was. */
interface Snapshot {
  readonly contents: ReadonlyMap<MoveNode, Contents>;
  readonly place: MoveNode;
}

interface Edit {
  readonly before: Snapshot;
  readonly after: Snapshot;
  readonly group?: unknown;
}

export class EditHistory {
  readonly #root: MoveNode;
  readonly #done: Edit[] = [];
  #undone: Edit[] = [];

  constructor(root: MoveNode) {
    this.#root = root;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /**
   * Runs `change`, which gives the reader's new place, and tells whether it changed the tree. Edits
   * of one node in a row with the same `group`, such as the keys typed in a comment, count as one.
   */
  record(place: MoveNode, change: () => MoveNode, group?: unknown): boolean {
    const earlier = Array.from(this.#root.walk(), (node) => [node, contentsOf(node)] as const);
    const newPlace = change();
    const changed = earlier.filter(([node, contents]) => !isSame(contents, node));
    if (changed.length === 0) return false;
    const now = changed.map(([node]) => [node, contentsOf(node)] as const);
    const goesOn = group !== undefined && !this.canRedo && this.#done.at(-1)?.group === group;
    const before = (goesOn && this.#done.pop()?.before) || { contents: new Map(changed), place };
    this.#done.push({ before, after: { contents: new Map(now), place: newPlace }, group });
    this.#undone = [];
    return true;
  }

  /** Gives the reader's place before the edit, or `undefined` if there is none to undo. */
  undo(): MoveNode | undefined {
    const edit = this.#done.pop();
    if (edit) this.#undone.push(edit);
    return edit && restore(edit.before);
  }

  redo(): MoveNode | undefined {
    const edit = this.#undone.pop();
    if (edit) this.#done.push(edit);
    return edit && restore(edit.after);
  }
}

function contentsOf({ children, comment, glyphs, arrows }: MoveNode): Contents {
  return { children: [...children], comment, glyphs, arrows };
}

function isSame({ children, comment, glyphs, arrows }: Contents, node: MoveNode): boolean {
  return (
    comment === node.comment &&
    glyphs === node.glyphs &&
    arrows === node.arrows &&
    children.length === node.children.length &&
    children.every((child, index) => child === node.children[index])
  );
}

function restore({ contents, place }: Snapshot): MoveNode {
  for (const [node, { children, ...notes }] of contents) Object.assign(node, notes).adopt(children);
  return place;
}
