import { isRecord } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import { withoutComment } from '../../../core/text/typed.js';
import { count } from '../../../core/text/wording.js';
import type { View } from '../shell/view.js';
import { SavedWork } from '../storage/saved-work.js';
import { badStoredState, StoredItem } from '../storage/stored-item.js';
import { scriptText } from './steps.js';

const LONGEST_TITLE = 30;

/** The command file of one game, kept in storage. */
export class GameText {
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
