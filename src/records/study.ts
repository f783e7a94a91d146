import { badArgument, requireText } from '../core/arguments.js';
import { isInside } from '../core/board/position.js';
import type { Scene, SceneAnnotation } from '../core/board/scene.js';
import { requireMethods } from '../core/game/contract.js';
import { isRefusal, refuse, type Refusal } from '../core/game/refusal.js';
import type { Game, Player } from '../core/game/rules.js';
import { endsTurn } from '../session/turns.js';
import type { Judge } from './judge.js';
import { MoveNode } from './tree.js';

/** How the tree of one recorded game is played and written. */
export interface StudyRules<State, Move> {
  readonly game: Game<State, Move>;
  /** The state before the root, which may itself set up a position. */
  readonly start: State;
  /** `pairs` numbers a move and its reply together, as chess does. The default, `plies`, numbers each turn. */
  readonly numbering?: 'pairs' | 'plies';
  /** The number of the first move. The default is 1. */
  readonly firstNumber?: number;
  /**
   * Plays a node that is more than a legal move: a set-up, a move out of turn, a penalty. Where it
   * gives `undefined`, the game plays the node's `move`. It also meets nodes that a user has added,
   * which hold only a move in the game's notation.
   */
  play?(state: State, node: MoveNode): Played<State, Move> | Refusal | undefined;
  /**
   * 32-bit integers that are equal exactly when two states are one position, however it arose. It
   * makes a search for a position quick. The default compares the turn and the scenes' pieces.
   */
  position?(state: State): readonly number[];
  /** What a reader sees. The default is the view of the player to move. */
  scene?(state: State): Scene;
  /** The labels and marks that a node puts on the board, for its comment to refer to. */
  marksOf?(node: MoveNode): readonly SceneAnnotation[];
  /** The tiles or cards that the player to move cannot see, an entry for each. */
  unseen?(state: State): readonly string[];
  /** A judge for this record in particular, in place of the game's. */
  judge?(): Judge<State, Move> | Promise<Judge<State, Move>>;
  /** The whole record, with `study.root` as it now stands. Ends with a newline. */
  write(study: Study<State, Move>): string;
}

/** What came of a node. */
export interface Played<State, Move> {
  readonly after: State;
  /** The state in which the move was chosen, where that is not the state before the node. */
  readonly before?: State;
  /** Left out where nobody chose anything, which is then neither numbered nor judged. */
  readonly move?: Move;
  /** The default is the player to move, if there is a move. */
  readonly player?: Player;
  /** The default is the move's notation. An event is put in words: "TILAX withdrawn". */
  readonly text?: string;
  /** The columns of a score sheet. */
  readonly rack?: string;
  readonly score?: number;
  readonly total?: number;
  /** What is odd about the node, though not enough to refuse it. */
  readonly warnings?: readonly { readonly code: string; readonly message: string }[];
}

/** A node as it was played. */
export interface Step<State, Move> extends Played<State, Move> {
  readonly before: State;
  /** Empty for a node that shows nothing. */
  readonly text: string;
  /** The number of this move, or else of the next one. The steps of one turn share it. */
  readonly number: number;
  /** Whether it is a further step of the turn before it, as when a mill takes a man. */
  readonly continues?: boolean;
  /** Why the node could not be played, here or higher up. The state then stays as it was. */
  readonly refusal?: Refusal;
}

/** One game's tree under its rules. A node is played when it is first asked about. */
export class Study<State = unknown, Move = unknown> {
  readonly rules: StudyRules<State, Move>;
  readonly root: MoveNode;
  readonly #steps = new WeakMap<MoveNode, Step<State, Move>>();
  /** The main line as the record gave it. */
  #recorded: readonly MoveNode[];

  constructor(rules: StudyRules<State, Move>, root: MoveNode) {
    const example = 'new Study({ game, start: game.start(), write }, new MoveNode())';
    requireMethods(rules?.game, 'parseMove');
    requireNode(root, example);
    this.rules = rules;
    this.root = root;
    this.#recorded = root.mainLine();
  }

  /**
   * Whether the main line has a move that the record's lacked. The record's result is then not its
   * own, and a writer must not give it that.
   */
  get hasOtherLine(): boolean {
    const recorded = this.#recorded.flatMap(({ move }) => move ?? []);
    const moves = this.root.mainLine().flatMap(({ move }) => move ?? []);
    return moves.some((move, index) => move !== recorded[index]);
  }

  /** @internal The last node of the main line. */
  get end(): MoveNode {
    return this.root.mainLine().at(-1) ?? this.root;
  }

  /** @internal The same record, with a tree that was changed from its own. */
  withTree(root: MoveNode): Study<State, Move> {
    const changed = new Study(this.rules, root);
    changed.#recorded = this.#recorded;
    return changed;
  }

  /** What came of `node`. Its `move` and `setup` must not change afterwards. */
  stepAt(node: MoveNode): Step<State, Move> {
    const known = this.#steps.get(node);
    if (known) return known;
    requireNode(node, 'study.stepAt(study.root)');
    const unplayed: MoveNode[] = [];
    let above = node.parent;
    for (; above && !this.#steps.has(above); above = above.parent) unplayed.push(above);
    let previous = above && this.#steps.get(above);
    for (const ancestor of unplayed.toReversed()) previous = this.#play(ancestor, previous);
    return this.#play(node, previous);
  }

  /** Plays a move after `node`. If the tree has it already, that node is returned. */
  play(node: MoveNode, text: string): MoveNode | Refusal {
    const example = "study.play(study.root, 'e4')";
    requireNode(node, example);
    requireText(text, 'The notation of a move', example);
    const added = node.add({ move: text });
    const step = this.stepAt(added);
    const twin = node.children.find((child) => {
      const { text: theirs, refusal } = this.stepAt(child);
      return child !== added && !refusal && theirs === step.text;
    });
    if (step.refusal || twin) added.remove();
    else if (step.move !== undefined)
      added.move = this.rules.game.formatMove(step.before, step.move);
    return step.refusal ?? twin ?? added;
  }

  /** @internal What a reader sees of a state, with the marks of the node that led to it. */
  sceneOf(state: State, node?: MoveNode): Scene {
    const { game } = this.rules;
    const scene = this.rules.scene?.(state) ?? game.scene(state, game.turn(state));
    const marks =
      (node && this.rules.marksOf?.(node))?.filter((mark) => isInside(scene, mark)) ?? [];
    if (marks.length === 0) return scene;
    return { ...scene, annotations: [...(scene.annotations ?? []), ...marks] };
  }

  /** The record, with every change made to the tree. */
  format(): string {
    return this.rules.write(this);
  }

  #play(node: MoveNode, previous: Step<State, Move> | undefined): Step<State, Move> {
    const { game, start, firstNumber = 1 } = this.rules;
    const state = previous ? previous.after : start;
    const number = node.number ?? (previous ? numberAfter(this.rules, previous) : firstNumber);
    const played = previous?.refusal ?? playNode(this.rules, state, node);
    let step: Step<State, Move>;
    if (isRefusal(played)) {
      // The state stands still after a refusal, so the players are taken to go on in turn.
      const { player: last } = previous?.refusal ? previous : {};
      const next = last === undefined ? game.turn(state) : (last + 1) % game.players.length;
      const [text, player] = node.move === undefined ? ['', last] : [node.move, next];
      step = { before: state, after: state, player, text, number, refusal: played };
    } else {
      const { before = state, after, move, rack, score, total } = played;
      const player = played.player ?? (move === undefined ? undefined : game.turn(before));
      const text = played.text ?? (move === undefined ? '' : game.formatMove(before, move));
      const continues = previous && player === previous.player && leavesTurnOpen(game, previous);
      step = { before, after, move, player, text, number, continues, rack, score, total };
    }
    this.#steps.set(node, step);
    return step;
  }
}

/** A place in a tree as the moves that lead to it, which holds when a record is written and read. */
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

/** The number of the move that follows a step. */
export function numberAfter<State, Move>(
  { game, numbering }: StudyRules<State, Move>,
  step: NumberedStep & Pick<Step<State, Move>, 'before' | 'move' | 'after'>,
): number {
  const endsNumber = numbering !== 'pairs' || step.player === game.players.length - 1;
  const isDone = isNumbered(step) && endsNumber && !leavesTurnOpen(game, step);
  return isDone ? step.number + 1 : step.number;
}

function leavesTurnOpen<State, Move>(
  game: Game<State, Move>,
  { before, move, after }: Pick<Step<State, Move>, 'before' | 'move' | 'after'>,
): boolean {
  if (move === undefined || game.turn(before) !== game.turn(after)) return false;
  return !endsTurn(game, { before, move, after });
}

export type NumberedStep = Pick<
  Step<unknown, unknown>,
  'number' | 'move' | 'player' | 'refusal' | 'continues'
> & {
  readonly text?: string;
};

/** A move that is refused, or never reached, keeps its place in the numbering. */
export function isNumbered({ move, refusal, text }: NumberedStep): boolean {
  return refusal ? Boolean(text) : move !== undefined;
}

/** Plays one node, and works out nothing that only a reader needs. */
export function playNode<State, Move>(
  rules: StudyRules<State, Move>,
  state: State,
  node: MoveNode,
): Played<State, Move> | Refusal {
  const played = rules.play?.(state, node);
  if (played) return played;
  const { game } = rules;
  if (node.setup !== undefined) {
    return refuse('bad-position', `A record of ${game.name} cannot set up a position here.`);
  }
  if (node.move === undefined) return { after: state };
  const move = game.parseMove(state, node.move);
  if (isRefusal(move)) return move;
  return game.check(state, move) ?? { move, after: game.apply(state, move) };
}

function requireNode(node: unknown, example: string): void {
  if (!(node instanceof MoveNode))
    throw badArgument('A place in a tree is a MoveNode', node, example);
}
