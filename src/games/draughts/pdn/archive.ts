import type { WrittenGame } from '../../../records/portable/items.js';
import { splitGames } from '../../../records/portable/split.js';
import type { TextInput, TextOptions } from '../../../core/text/lines.js';
import type { Variant } from '../rules/variants.js';
import { declaredVariant, tagAtFault } from './game-type.js';
import { Inference } from './inference.js';
import { judge, refused, type JudgedGame } from './judge.js';
import { PDN } from './syntax.js';

/** Every game of a file, judged under the chosen variant, else its own, else the file's. */
export function* judgeGames(
  input: TextInput,
  chosen: Variant | undefined,
  options: TextOptions,
): Generator<JudgedGame> {
  const inference = new Inference();
  let isSettled = false;
  let isNoted = false;
  /** Games held back, in order, until the variant of the first of them is known. */
  const waiting: { written: WrittenGame; verdict?: JudgedGame }[] = [];

  function* release(): Generator<JudgedGame> {
    for (const { written, verdict } of waiting.splice(0)) {
      const game = verdict ?? { ...judge(written, inference.likeliest), inferred: true };
      yield game.inferred && !isNoted ? withInferenceNoted(game) : game;
      isNoted ||= game.inferred;
    }
  }

  try {
    for (const written of splitGames(input, PDN, options)) {
      const verdict = judgeIfNamed(written, chosen);
      waiting.push({ written, verdict });
      if (!isSettled) {
        if (verdict) inference.noteNamed(written, verdict.variant);
        else inference.weigh(written);
        isSettled = inference.isSettled;
      }
      if (isSettled || waiting[0]?.verdict) yield* release();
    }
  } catch (error) {
    // The games before a limit or a binary patch are still good.
    yield* release();
    throw error;
  }
  yield* release();
}

function judgeIfNamed(written: WrittenGame, chosen: Variant | undefined): JudgedGame | undefined {
  let declared: Variant | undefined;
  try {
    declared = declaredVariant(written.tags);
  } catch (error) {
    if (!chosen) return refused(written, tagAtFault(written.tags), error);
    return overruled(written, chosen);
  }
  if (chosen && declared && declared.name !== chosen.name) return overruled(written, chosen);
  const variant = declared ?? chosen;
  return variant && judge(written, variant);
}

function overruled(written: WrittenGame, chosen: Variant): JudgedGame {
  const game = judge(written, chosen);
  const message = `The tags name another variant, but the game was read as ${chosen.name}, as asked.`;
  const warning = { code: 'variant-overruled', message, line: written.line };
  return { ...game, warnings: [warning, ...game.warnings] };
}

function withInferenceNoted(game: JudgedGame): JudgedGame {
  const message = `No GameType is given, so the variant was inferred for the file: ${game.variant?.name}.`;
  const warning = { code: 'variant-inferred', message, line: game.written.line };
  return { ...game, warnings: [warning, ...game.warnings] };
}
