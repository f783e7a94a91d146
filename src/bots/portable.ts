/** Carries states between threads. Structured cloning alone empties a board and drops classes. */
import { GameBoard, GamePiece, type Printable } from '../core/board/board.js';
import { GridwrightError, messageOf } from '../core/error.js';
import type { Position } from '../core/board/position.js';
import type { Game } from '../core/game/rules.js';

/** An instance of a class. Minifiers rename classes, so the names of its fields stand for it. */
interface PackedInstance {
  readonly $fields: Record<string, unknown>;
  readonly $squares?: readonly [Position, Printable][];
}

type Convert = (value: object, inner: <Part>(part: Part) => Part) => object;

/** Both threads make one from the same game, and so know the same classes. */
export class Packer {
  readonly #prototypes = new Map<string, object | null>();

  constructor(game: Game<unknown, unknown>) {
    const start = game.start(0);
    const firstMove = game.chances?.(start)?.[0]?.move ?? game.legalMoves(start)[0];
    const samples = [new GamePiece('', ''), new GameBoard(1, 1), firstMove, start];
    copy(samples, (instance, inner) => {
      this.#prototypes.set(shapeOf(instance), Reflect.getPrototypeOf(instance));
      return packInstance(instance, inner);
    });
    try {
      game.outcome(this.unpack(this.pack(start)));
    } catch (error) {
      const message = `A state of ${game.name} cannot be copied to a worker, as happens with #private fields: ${messageOf(error)}`;
      throw new GridwrightError('not-portable', message);
    }
  }

  /** A copy that survives `postMessage`. Only `unpack` can make use of it. */
  pack<Value>(value: Value): Value {
    return copy(value, (instance, inner) => {
      if (this.#prototypes.get(shapeOf(instance)) === Reflect.getPrototypeOf(instance)) {
        return packInstance(instance, inner);
      }
      const message = `A worker cannot rebuild ${instance.constructor.name}, since the game's first state holds none. Use plain data in its place.`;
      throw new GridwrightError('not-portable', message);
    });
  }

  unpack<Value>(packed: Value): Value {
    return copy(packed, (instance, inner) => {
      if (!isPacked(instance)) return instance;
      const { $fields, $squares } = instance;
      const board = $squares && new GameBoard(Number($fields.rows), Number($fields.cols));
      for (const [square, piece] of $squares ?? []) board?.replacePiece(inner(piece), square);
      const rebuilt = Object.assign(board ?? {}, inner($fields));
      Reflect.setPrototypeOf(rebuilt, this.#prototypes.get(shapeOf($fields)) ?? null);
      return rebuilt;
    });
  }
}

function packInstance(instance: object, inner: Parameters<Convert>[1]): PackedInstance {
  const $squares = instance instanceof GameBoard ? inner([...instance]) : undefined;
  return { $fields: inner({ ...instance }), $squares };
}

function isPacked(value: object): value is PackedInstance {
  return '$fields' in value;
}

function shapeOf(instance: object): string {
  return Object.keys(instance).join();
}

/** A deep copy, in which `convert` deals with instances. What was shared stays shared. */
function copy<Value>(root: Value, convert: Convert): Value {
  const copies = new Map<object, object>();
  const copyObject = (value: object): object => {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value;
    if (Array.isArray(value)) return value.map((part: unknown) => inner(part));
    if (value instanceof Map) return new Map(inner([...value]));
    if (value instanceof Set) return new Set(inner([...value]));
    const isPlain = [Object.prototype, null].includes(Reflect.getPrototypeOf(value));
    if (!isPlain || isPacked(value)) return convert(value, inner);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
  };
  const inner = <Part>(part: Part): Part => {
    if (typeof part !== 'object' || part === null) return part;
    if (!copies.has(part)) copies.set(part, copyObject(part));
    // oxlint-disable-next-line no-unsafe-type-assertion -- a copy stands in for its original
    return copies.get(part) as Part;
  };
  return inner(root);
}
