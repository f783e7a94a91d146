/** Which variant each game of a file is read as. */
import type { Warning } from '../../../core/error.js';
import type { TextInput, TextOptions } from '../../../core/text/lines.js';
import { tagFault } from '../../../records/portable/tags.js';
import type { WrittenGame } from '../../../records/portable/items.js';
import { splitGames } from '../../../records/portable/split.js';
import type { Variant } from '../rules/variants.js';
import { declaredVariant, tagAtFault } from './game-type.js';
import { Inference } from './inference.js';
import { PDN } from './syntax.js';

export interface ArchivedGame {
  readonly written: WrittenGame;
  /** Left out where the variant is not supported, which `written.fault` then says. */
  readonly variant?: Variant;
  readonly inferred: boolean;
}

/** Every game of a file, under the chosen variant, else its own, else the file's. */
export function* gamesIn(
  input: TextInput,
  chosen: Variant | undefined,
  options: TextOptions,
): Generator<ArchivedGame> {
  const inference = new Inference();
  let isSettled = false;
  let isNoted = false;
  /** Games held back, in order, until the variant of the first of them is known. */
  const waiting: ArchivedGame[] = [];

  function* release(): Generator<ArchivedGame> {
    for (const game of waiting.splice(0)) {
      const variant = game.inferred ? inference.likeliest : game.variant;
      const message = `No GameType is given, so the variant was inferred for the file: ${variant?.name}.`;
      const note = game.inferred && !isNoted ? { code: 'variant-inferred', message } : undefined;
      isNoted ||= game.inferred;
      yield { ...game, variant, written: note ? noted(game.written, note) : game.written };
    }
  }

  try {
    for (const written of splitGames(input, PDN, options)) {
      const game = named(written, chosen);
      waiting.push(game);
      if (!isSettled) {
        if (game.inferred) inference.weigh(written);
        else inference.noteNamed(written, game.variant);
        isSettled = inference.isSettled;
      }
      if (isSettled || !waiting[0]?.inferred) yield* release();
    }
  } catch (error) {
    // The games before a limit or a binary patch are still good.
    yield* release();
    throw error;
  }
  yield* release();
}

function named(written: WrittenGame, chosen: Variant | undefined): ArchivedGame {
  let declared: Variant | undefined;
  try {
    declared = declaredVariant(written);
  } catch (error) {
    if (chosen) return overruled(written, chosen);
    const fault = tagFault(written, tagAtFault(written.tags), error);
    return { written: { ...written, fault }, inferred: false };
  }
  if (chosen && declared && declared.name !== chosen.name) return overruled(written, chosen);
  const variant = declared ?? chosen;
  return { written, variant, inferred: !variant };
}

function overruled(written: WrittenGame, variant: Variant): ArchivedGame {
  const message = `The tags name another variant, but the game was read as ${variant.name}, as asked.`;
  return {
    written: noted(written, { code: 'variant-overruled', message }),
    variant,
    inferred: false,
  };
}

function noted(written: WrittenGame, warning: Warning): WrittenGame {
  return { ...written, warnings: [{ ...warning, line: written.line }, ...written.warnings] };
}
