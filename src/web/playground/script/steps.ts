import { pastLimit, playgroundLimits } from '../../../base/limits.js';
import type { Position } from '../../../board/position.js';
import type { Scene } from '../../../board/scene.js';
import type { Rules } from '../../../game/rules.js';
import { runScript } from '../../../script/run.js';
import { readLines, type TextInput } from '../../../text/lines.js';

/** What one command did. */
export interface ScriptStep {
  readonly line: number;
  readonly source: string;
  readonly ok: boolean;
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
  return Array.from(runScript(rules, scriptText(text)), (result) => {
    const { line, source, ok, state } = result;
    const step = { line, source, ok, state };
    if (!result.ok) return { ...step, message: result.message, squares: result.squares };
    if (result.command === 'print') return { ...step, message: `${result.title}.`, squares: [] };
    const squares = rules.pathOf?.(before, result.move) ?? [];
    before = state;
    return { ...step, message: result.message, squares };
  });
}

/** Commands name squares by number, whatever the game's own labels are. */
export function numberedScene(rules: Rules<unknown, unknown>, state: unknown): Scene {
  return { ...rules.scene(state), rowLabels: undefined, colLabels: undefined, rack: undefined };
}
