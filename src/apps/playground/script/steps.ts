import { pastLimit, playgroundLimits } from '../../../core/limits.js';
import { formatPosition, type Position } from '../../../core/board/position.js';
import type { Scene } from '../../../core/board/scene.js';
import type { Rules } from '../../../core/game/rules.js';
import { runScript } from '../../../core/script/run.js';
import { readLines, type TextInput } from '../../../core/text/lines.js';

/** What one command did. */
export interface ScriptStep {
  readonly line: number;
  readonly source: string;
  readonly ok: boolean;
  /** The refusal's. */
  readonly code?: string;
  /** Whether it changed the board. */
  readonly isMove?: boolean;
  readonly message: string;
  /** The squares of the move, or those at fault. */
  readonly squares: readonly Position[];
  readonly state: unknown;
}

/** A command file as plain text, however it was saved. */
export function scriptText(input: TextInput): string {
  let text = '';
  for (const line of readLines(input)) {
    if (line.number > playgroundLimits.scriptLines) {
      throw pastLimit(playgroundLimits.scriptLines, 'lines in the playground', {
        line: line.number,
      });
    }
    text += `${line.text}\n`;
  }
  return text;
}

export function stepsOf(rules: Rules<unknown, unknown>, text: string): ScriptStep[] {
  let before = rules.start(0);
  const placed = withCoordinates(rules.scene(before));
  return Array.from(runScript(rules, scriptText(text)), (result) => {
    const { line, source, ok, state } = result;
    const step = { line, source, ok, state };
    if (!result.ok)
      return {
        ...step,
        code: result.code,
        message: placed(result.message),
        squares: result.squares,
      };
    if (result.command === 'print') return { ...step, message: `${result.title}.`, squares: [] };
    const squares = rules.pathOf?.(before, result.move) ?? [];
    before = state;
    return { ...step, isMove: true, message: placed(result.message), squares };
  });
}

/** Commands name squares by number, whatever the game's own labels are. */
export function numberedScene(rules: Rules<unknown, unknown>, state: unknown): Scene {
  return {
    ...rules.scene(state),
    rowLabels: undefined,
    colLabels: undefined,
    areas: undefined,
    panels: undefined,
  };
}

/** Follows a name that is not on the numbered board, such as `H8`, with its row and column. */
function withCoordinates({ squares = [] }: Scene): (message: string) => string {
  const unseen = new Map(
    squares.filter(({ name, label }) => name !== label).map((square) => [square.name, square]),
  );
  return (message) =>
    message.replaceAll(/\b[a-z]\d+\b(?! \(-?\d)/gi, (name) => {
      const square = unseen.get(name);
      return square ? `${name} ${formatPosition(square)}` : name;
    });
}
