import { badArgument, requireOptions } from '../../../core/arguments.js';
import type { Warning } from '../../../core/error.js';
import type { Position } from '../../../core/board/position.js';
import { Match } from '../../../core/game/match.js';
import type { Item, WrittenRecord } from '../../../records/portable/items.js';
import { requireTags } from '../../../records/portable/writer.js';
import { asWritten, recordedGame } from '../../../records/recorded-game.js';
import { Study } from '../../../records/study.js';
import type { TextInput, TextOptions } from '../../../core/text/lines.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';
import { variantNamed, type DraughtsVariant } from '../rules/variants.js';
import { gamesIn, type ArchivedGame } from './archive.js';
import { dialectOf } from './game-type.js';
import { formatGame, formatMatch, parsed } from './record-format.js';

/** A part of a game's text: a move, a comment, a glyph, a variation or a new position. */
export type PdnItem = Item;

/** Options for `readPdn`. */
export interface PdnOptions extends TextOptions {
  /** Overrules the tags. Without it or a tag, one variant is inferred for the whole input. */
  readonly variant?: DraughtsVariant;
}

/** A game of a PDN file: what it says, and what came of replaying it. */
export interface PdnGame extends WrittenRecord {
  /** Left out where the record is of a variant that is not supported. */
  readonly variant?: DraughtsVariant;
  /** Whether no tag or option named the variant, so that it was worked out from the file. */
  readonly inferred?: boolean;
  /** The first position, unless the variant or the FEN was refused. */
  readonly start?: DraughtsState;
  /** The main line from `start`, as far as a fault or a new setup. */
  readonly moves: readonly DraughtsMove[];
  readonly fault?: PdnFault;
  readonly warnings: readonly Warning[];
  /** The game's own text. */
  readonly source: string;
}

/** Why a recorded game is refused. */
export interface PdnFault {
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column?: number;
  /** Counted from 1, where a move is at fault. */
  readonly ply?: number;
  readonly squares?: readonly Position[];
}

/**
 * Reads and replays each game of a PDN text as it arrives. A bad game has a `fault`, and reading
 * goes on. Only binary input, an unknown option and input past a limit throw.
 */
export function* readPdn(input: TextInput, options: PdnOptions = {}): Generator<PdnGame> {
  requireOptions(options, "readPdn(text, { variant: 'russian' })");
  const chosen = options.variant === undefined ? undefined : variantNamed(options.variant);
  for (const game of gamesIn(input, chosen, options)) yield publicGame(game);
}

/**
 * Writes a match, or a game that `readPdn` gave, as PDN 3.0, with `tags` added to its own.
 * A game with a fault is written as it was read.
 */
export function formatPdn(
  game: PdnGame | Match<DraughtsState, DraughtsMove>,
  tags: Readonly<Record<string, string>> = {},
): string {
  const example = "formatPdn(match, { Round: '1' })";
  requireTags(tags, example);
  if (game instanceof Match && game.rules.name === 'draughts') return formatMatch(game, tags);
  if (game instanceof Match || !Array.isArray(game?.body)) {
    throw badArgument(
      'PDN is written from a match of draughts or one game of readPdn',
      game,
      example,
    );
  }
  if (game.fault) return asWritten(game.source);
  const variant = dialectOf(variantNamed(game.variant), game);
  return formatGame(variant, { ...game, tags: { ...game.tags, ...tags } }, game.inferred);
}

function publicGame(archived: ArchivedGame): PdnGame {
  const { written, variant, inferred } = archived;
  const { preamble, tags, body, result, source } = written;
  const record = parsed(archived);
  const { fault, warnings } = recordedGame(record);
  const verdict = {
    variant: variant?.name,
    inferred,
    fault: fault && publicFault(fault),
    warnings,
  };
  const game = { preamble, tags, body, result, source, ...verdict };
  if (!record.rules) return { ...game, moves: [] };
  const study = new Study(record.rules, record.tree());
  let { start } = record.rules;
  const moves: DraughtsMove[] = [];
  for (const node of study.root.mainLine()) {
    const { move, after } = study.stepAt(node);
    if (move) moves.push(move);
    else if (moves.length === 0 && node.setup !== undefined) start = after;
    else break;
  }
  return { ...game, start, moves };
}

function publicFault({ code, message, line, column, ply, squares }: PdnFault): PdnFault {
  return { code, message, line, column, ply, squares };
}
