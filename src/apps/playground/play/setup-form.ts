import { html, nothing, type TemplateResult } from 'lit';
import type { JsonObject } from '../../../core/json.js';
import { levelsOf } from '../../../bots/roster.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { Host } from '../../../core/game/host.js';
import { openGame, optionsAmong, type OpenedGame } from '../../../core/game/open.js';
import { preferredOptions } from '../../../core/game/options.js';
import { freshSeed } from '../../../core/game/secure-random.js';
import type { TimeControl } from '../../../session/types.js';
import { browserHost, loadDefinition, loadDefinitions } from '../games.js';
import { describeError, describeProblem, isMissingPart } from '../shell/problem.js';
import type { View } from '../shell/view.js';
import { lentEngine } from '../site.js';
import { clockField, gameField, renderOptions, type Remark } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';
import type { ViewWorker } from '../worker/view-worker.js';
import { botTitle, ENGINE, levelFor, LocalGame, type SeatChoice } from './local-game.js';

/** The form for a new game. All that it offers comes from the games' definitions. */
export class SetupForm {
  readonly #view: View;
  #games: readonly GameDefinition[] = [];
  #name = '';
  #values: JsonObject = {};
  #choices: readonly SeatChoice[] = [undefined];
  #clock: TimeControl | undefined;
  /** The game as the form stands. Only making it tells who its players are. */
  #opening: { readonly key: string; readonly game: Promise<OpenedGame> } | undefined;
  #opened: OpenedGame | undefined;
  #remarks: readonly Remark[] = [];
  readonly #engines = new Map<string, string | undefined>();
  #problem = '';
  #isTouched = false;

  constructor(view: View) {
    this.#view = view;
  }

  async listGames(): Promise<void> {
    const onFault = (error: unknown) => this.#view.report(error, () => this.listGames());
    this.#games = (await loadDefinitions(onFault)).filter((game) => 'create' in game);
    for (const { name } of this.#games) this.#engines.set(name, await lentEngine(name));
    this.#name ||= this.#games[0]?.name ?? '';
    this.#view.requestUpdate();
  }

  /** Offers another game like `game`, unless the person has begun to fill the form in. */
  suggest({ opened, choices, clock, typed }: LocalGame): void {
    if (this.#isTouched) return;
    this.#name = opened.definition.name;
    this.#values = optionsAmong(opened.definition, typed ?? pickedSettings(opened));
    [this.#opened, this.#choices, this.#clock] = [opened, choices, clock];
    this.#check();
  }

  async newGame(worker: ViewWorker): Promise<LocalGame> {
    const [chosen, clock, typed] = [this.#choices, this.#clock, this.#values];
    const opened = await this.#open();
    const engine = await lentEngine(opened.game.name);
    const choices = seatsFor(opened, chosen, engine);
    return new LocalGame(worker, opened, { choices, clock, typed, engine });
  }

  render(onStart: () => void): TemplateResult {
    const definition = this.#definition;
    const pick = (name: string) => {
      [this.#name, this.#opened, this.#remarks] = [name, undefined, []];
      this.#change({});
    };
    return html`<h2>New game</h2>
      ${gameField(this.#games, this.#name, pick)}
      <div class="settings">
        <div class="options">
          ${this.#opened ? this.#renderSeats(this.#opened) : nothing}
          ${clockField(this.#clock, (clock) => this.#edit(() => (this.#clock = clock)))}
        </div>
        ${definition ? renderOptions(definition, this.#values, (values) => this.#change(values), this.#remarks) : nothing}
        ${this.#problem ? html`<p class="fault" role="alert">${this.#problem}</p>` : nothing}
        <button class="primary start" @click=${onStart}>Start game</button>
      </div>`;
  }

  get #definition(): GameDefinition | undefined {
    return this.#games.find(({ name }) => name === this.#name);
  }

  #renderSeats(opened: OpenedGame): TemplateResult[] {
    const levels = [...levelsOf(opened.definition).keys()];
    const engine = this.#engines.get(opened.game.name);
    const options = [
      { value: undefined, title: 'A person' },
      ...levels.map((level) => ({ value: level, title: botTitle(level) })),
      ...(engine === undefined ? [] : [{ value: ENGINE, title: engine }]),
    ];
    const choices = seatsFor(opened, this.#choices, engine);
    return opened.game.players.map((label, player) =>
      selectField<SeatChoice>({
        label,
        options,
        value: choices[player],
        onChange: (choice) => this.#edit(() => (this.#choices = choices.with(player, choice))),
      }),
    );
  }

  #edit(change: () => void): void {
    this.#isTouched = true;
    change();
    this.#view.requestUpdate();
  }

  #change(values: JsonObject): void {
    this.#edit(() => ([this.#values, this.#opening, this.#problem] = [values, undefined, '']));
    this.#check();
  }

  /** Makes the game as the form stands, to learn its players and what it has to say. */
  #check(): void {
    const values = this.#values;
    const settle = (change: () => void) => {
      if (this.#values !== values) return;
      change();
      this.#view.requestUpdate();
    };
    this.#open().then(
      (opened) => settle(() => (this.#opened = opened)),
      // What failed to load is reported by Start, which can try again.
      (error: unknown) =>
        isMissingPart(error) || settle(() => (this.#problem = describeError(error))),
    );
  }

  async #open(): Promise<OpenedGame> {
    const chosen = Object.entries(this.#values).filter(([, value]) => value !== undefined);
    const definition = this.#definition ?? (await loadDefinition(this.#name));
    const options = {
      ...preferredOptions(definition.options, freshSeed()),
      ...Object.fromEntries(chosen),
    };
    const key = JSON.stringify([definition.name, options]);
    if (this.#opening?.key !== key) {
      const remarks: Remark[] = [];
      const game = openGame(definition, options, remarkingHost(options, remarks)).finally(() => {
        if (this.#opening?.key === key) this.#remarks = remarks;
      });
      this.#opening = { key, game };
    }
    return this.#opening.game.catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
  }
}

/** A host that notes what the game says, each remark under the option that it is about. */
function remarkingHost(options: JsonObject, remarks: Remark[]): Host {
  return {
    ...browserHost,
    inform: (option, message) => remarks.push({ option, message, isWarning: false }),
    warn(warning) {
      const ofFile = Object.keys(options).find((name) => options[name] === warning.file);
      const message = describeProblem(warning);
      remarks.push({ option: warning.option ?? ofFile, message, isWarning: true });
    },
  };
}

/**
 * For a game that was not begun on this form, the settings that someone picked from a list. A typed
 * one may only follow from those, as komi does from a handicap.
 */
function pickedSettings({ definition: { options = {} }, game }: OpenedGame): JsonObject {
  const isPicked = (name: string) =>
    !['number', 'text', 'data'].includes(options[name]?.type ?? '');
  const settings = Object.entries(game.settings ?? {});
  return Object.fromEntries(
    settings.filter(([name, value]) => isPicked(name) && typeof value !== 'object'),
  );
}

/** The seats that were chosen, as far as this game has them, and bots in any others. */
function seatsFor(
  opened: OpenedGame,
  chosen: readonly SeatChoice[],
  engine?: string,
): SeatChoice[] {
  const { players } = opened.game;
  if (players.length === 1 && chosen.length > 1) return [undefined];
  return players.map((_, player) =>
    player < chosen.length && chosen[player] === undefined
      ? undefined
      : levelFor(opened, chosen[player], engine),
  );
}
