import { parsePath, samePath, type Path } from '../../../core/board/path.js';
import type { Scene } from '../../../core/board/scene.js';
import type { MoveChoice, Refusal } from '../../../core/game/refusal.js';
import type { Gesture, SeatView } from '../../../session/types.js';
import { stdout } from '../terminal.js';

type Result = { readonly ok: true } | Refusal;

/** Plays what is typed: notation, a button's label, the squares of a move, or a pick from a list. */
export class MoveInput {
  readonly #act: (gesture: Gesture) => Promise<Result>;
  #choices: readonly MoveChoice[] = [];

  constructor(act: (gesture: Gesture) => Promise<Result>) {
    this.#act = act;
  }

  /** The refusal, unless the move was played or a choice has been put to the player. */
  async play(text: string, view: () => SeatView | undefined): Promise<Refusal | undefined> {
    const picked = this.#choices[Number(text) - 1] ?? labelled(this.#choices, text);
    this.#choices = [];
    let result = await this.#act({ type: 'text', text: picked?.text ?? text });
    if (!result.ok && !result.choices) {
      const seen = view();
      const gesture = seen && gestureIn(text, seen);
      if (gesture) result = await this.#act(gesture);
    }
    if (result.ok) return undefined;
    if (!result.choices) return result;
    this.#choices = result.choices;
    stdout.line(result.message);
    for (const [index, { label }] of result.choices.entries())
      stdout.line(`  ${index + 1}. ${label}`);
    stdout.line('Type its number, or another move.', 'dim');
    return undefined;
  }
}

function labelled(choices: readonly MoveChoice[], text: string): MoveChoice | undefined {
  return choices.find(({ label }) => label.toLowerCase() === text.toLowerCase());
}

function gestureIn(text: string, { prompt, scene }: SeatView): Gesture | undefined {
  const button = labelled(prompt?.buttons ?? [], text);
  if (button) return { type: 'text', text: button.text };
  const path = namedSquares(text, scene) ?? parsePath(text);
  return path && prompt?.paths.some((legal) => samePath(legal, path))
    ? { type: 'path', path }
    : undefined;
}

function namedSquares(text: string, { squares = [] }: Scene): Path | undefined {
  const names = text.toLowerCase().split(/[\s-]+/);
  const path = names.flatMap(
    (typed) => squares.find(({ name }) => name?.toLowerCase() === typed) ?? [],
  );
  return path.length === names.length ? path.map(({ row, col }) => ({ row, col })) : undefined;
}
