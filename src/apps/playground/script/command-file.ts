import type { GameDefinition } from '../../../core/game/definition.js';
import { isRecord } from '../../../core/json.js';
import { pastLimit, playgroundLimits } from '../../../core/limits.js';
import { formatPosition, type Position } from '../../../core/board/position.js';
import type { Scene } from '../../../core/board/scene.js';
import type { Rules } from '../../../core/game/rules.js';
import { runScript } from '../../../core/script/run.js';
import { readLines, type TextInput } from '../../../core/text/lines.js';
import { count } from '../../../core/text/wording.js';
import { withoutComment } from '../../../core/text/typed.js';
import { badStoredState, StoredItem } from '../storage/stored-item.js';
import { SavedWork } from '../storage/saved-work.js';
import type { View } from '../shell/view.js';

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

const LONGEST_TITLE = 30;

/** The command file of one game, kept in storage. */
export class CommandFile {
  readonly definition: GameDefinition;
  readonly work: SavedWork<string>;
  #text: string;

  constructor(view: View, definition: GameDefinition) {
    this.definition = definition;
    this.#text = this.example;
    this.work = new SavedWork(view, `script.game.${definition.name}`, {
      read(data) {
        if (typeof data !== 'string') throw badStoredState();
        scriptText(data);
        return data;
      },
      show: (text) => this.edit(text),
    });
  }

  get example(): string {
    return this.definition.commandExample ?? '';
  }

  get text(): string {
    return this.#text;
  }

  /** Throws, and changes nothing, unless the referee can read `text`. */
  edit(text: string): void {
    scriptText(text);
    this.#text = text;
    this.work.save(text, text === this.example ? undefined : titleOf(text));
  }

  /** Whether the game's example uses the command that `source` starts with. */
  shows(source: string): boolean {
    return this.example.split('\n').some((line) => commandIn(line) === commandIn(source));
  }
}

/** The one command file that was stored for all games, before each had its own. */
export function sharedScript(view: View): { game: string; text: string } | undefined {
  return new StoredItem('script', (notice) => view.notify(notice)).read(({ data }) => {
    const { game, text } = isRecord(data) ? data : {};
    if (typeof game !== 'string' || typeof text !== 'string') throw badStoredState();
    scriptText(text);
    return { game, text };
  });
}

function commandIn(line: string): string | undefined {
  return /\p{L}+/u.exec(withoutComment(line))?.[0].toLowerCase();
}

function titleOf(text: string): string | undefined {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines[0] && `${lines[0].trim().slice(0, LONGEST_TITLE)}, ${count(lines.length, 'line')}`;
}
