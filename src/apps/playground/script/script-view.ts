import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { namingFile } from '../../../core/error.js';
import { createCommandRules } from '../../../core/game/open.js';
import type { Rules } from '../../../core/game/rules.js';
import { count } from '../../../core/text/wording.js';
import { browserHost, loadDefinitions } from '../games.js';
import { bytesOf, download } from '../shell/files.js';
import { Latest } from '../shell/latest.js';
import { revealCurrent, View } from '../shell/view.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { fileButton, selectField } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { renderRecent } from '../widgets/recent.js';
import { Stepper } from '../widgets/stepper.js';
import {
  CommandFile,
  numberedScene,
  scriptText,
  sharedScript,
  stepsOf,
  type ScriptStep,
} from './command-file.js';

/** A game's text, as the referee judged it. */
interface Script {
  readonly game: CommandFile;
  readonly rules: Rules<unknown, unknown>;
  readonly text: string;
  readonly steps: readonly ScriptStep[];
}

const CHOSEN_GAME = 'script-game';
const LINE_HEIGHT = 24;

/** A command file beside its board. It is run again on every change. */
export class ScriptView extends View {
  readonly #stepper = new Stepper(this, 'command');
  readonly #latestRules = new Latest();
  #games: readonly CommandFile[] = [];
  #script: Script | undefined;
  /** The text that an opened file took the place of, until the next edit. */
  #displaced: string | undefined;
  #revealed: ScriptStep | undefined;

  override async openFiles([file]: readonly File[]): Promise<void> {
    const script = this.#script;
    if (!file || !script) return;
    const bytes = await bytesOf(file);
    await script.game.work.replace(namingFile(file.name, () => scriptText(bytes)));
    this.#displaced = script.text;
    this.#stepper.goTo(0);
  }

  protected override async start(): Promise<void> {
    const definitions = await loadDefinitions((error) => this.report(error, () => this.start()));
    const games = definitions
      .filter((definition) => 'commandRules' in definition || definition.commandExample)
      .map((definition) => new CommandFile(this, definition));
    const shared = sharedScript(this);
    for (const { work, definition, example } of games) {
      await work.restore(() => (shared?.game === definition.name ? shared.text : example));
    }
    this.#games = games;
    const chosen = preference(CHOSEN_GAME) ?? shared?.game;
    const game =
      games.find(({ definition }) => definition.name === chosen) ??
      // A game with no options has no word list or other file to wait for.
      games.find(({ definition }) => !definition.options);
    if (game) await this.#changeGame(game);
  }

  protected override willUpdate(): void {
    this.#referee();
  }

  protected override updated(): void {
    const step = this.#script?.steps[this.#stepper.position - 1];
    if (step === this.#revealed) return;
    this.#revealed = step;
    for (const list of this.querySelectorAll('.log, .editor')) revealCurrent(list, LINE_HEIGHT);
  }

  protected renderView(): unknown {
    const script = this.#script;
    if (!script)
      return html`<div class="columns">
        <section class="card source">${this.#renderPicker()}</section>
      </div>`;
    const { rules, steps } = script;
    const step = steps[this.#stepper.position - 1];
    const refused = steps.filter(({ ok }) => !ok).length;
    const message = step ? `Line ${step.line}: ${step.message}` : 'Step through the commands.';
    return html`<div class="columns">
      <section class="stage" aria-label="Board">
        <grid-board
          readonly
          .scene=${guard([rules, step], () => numberedScene(rules, step ? step.state : rules.start(0)))}
          .lastMove=${step?.ok ? step.squares : []}
          .refusal=${step?.ok === false ? { message, squares: step.squares } : undefined}
          .message=${message}
        ></grid-board>
        ${this.#stepper.render()}
      </section>
      ${this.#renderFile(script, step)}
      <section class="card details">
        <h2>Referee <small>${count(steps.length, 'command')}, ${refused} refused</small></h2>
        <ol class="log">
          ${steps.map((other, index) => this.#renderStep(other, index + 1))}
        </ol>
      </section>
    </div>`;
  }

  #renderPicker(): unknown {
    return selectField<CommandFile | undefined>({
      label: 'Game',
      options: this.#games.map((game) => ({ value: game, title: game.definition.title })),
      value: this.#script?.game,
      onChange: (game) => void this.attempt(() => game && this.#changeGame(game)),
    });
  }

  #renderFile(script: Script, current: ScriptStep | undefined): TemplateResult {
    const { game, text, steps } = script;
    const file = `${game.definition.name}.txt`;
    const onEdit = (typed: string) => {
      this.#displaced = undefined;
      void this.attempt(() => {
        game.edit(typed);
        this.#referee();
      });
    };
    const onLine = (line: number) => {
      this.#stepper.goTo(
        (this.#script?.steps.findLastIndex((step) => step.line <= line) ?? -1) + 1,
      );
    };
    return html`<section class="card source" aria-label="Command file">
      <div class="row">
        ${this.#renderPicker()}
        ${fileButton('Open', (files) => void this.attempt(() => this.openFiles(files)))}
        <button @click=${() => download(file, text)}>${icon('download')} Download</button>
      </div>
      ${this.#renderOtherGames(script)} ${renderEditor({ text, steps, current, onEdit, onLine })}
      ${renderRecent(this, game.work, 'Recent command files')}
    </section>`;
  }

  /** Offers the games that these commands seem to be for. */
  #renderOtherGames({ game, text, steps }: Script): unknown {
    const foreign = steps.filter(({ code }) => code === 'wrong-game');
    const [first] = foreign;
    if (!first || foreign.length <= steps.filter(({ isMove }) => isMove).length) return nothing;
    const moveTo = async (other: CommandFile) => {
      const displaced = this.#displaced;
      await this.#changeGame(other);
      await other.work.replace(text);
      if (displaced !== undefined) game.edit(displaced);
    };
    const renderOffer = (other: CommandFile) =>
      html`<button @click=${() => this.attempt(() => moveTo(other))}>
        Run as ${other.definition.title}
      </button>`;
    return html`<div class="remark" role="note">
      <p>These commands are for another game than ${game.definition.title}.</p>
      <div class="row">
        ${this.#games.filter((other) => other.shows(first.source)).map(renderOffer)}
      </div>
    </div>`;
  }

  #renderStep({ line, source, ok, message }: ScriptStep, position: number): TemplateResult {
    return html`<li>
      <button
        class=${ok ? '' : 'refused'}
        aria-current=${position === this.#stepper.position}
        @click=${() => this.#stepper.goTo(position)}
      >
        <span class="number">${line}</span>
        <code>${source}</code>
        <span class="verdict">${ok ? nothing : html`<strong>Refused.</strong>`} ${message}</span>
      </button>
    </li>`;
  }

  async #changeGame(game: CommandFile): Promise<void> {
    const rules = await this.#latestRules.of(createCommandRules(game.definition, {}, browserHost));
    if (!rules) return;
    this.#script = { game, rules, text: '', steps: [] };
    this.#displaced = undefined;
    setPreference(CHOSEN_GAME, game.definition.name);
    this.#stepper.resize(0);
  }

  /** Runs the game's text if it has changed, whether by typing, by a file or in another tab. */
  #referee(): void {
    const script = this.#script;
    if (!script || script.text === script.game.text) return;
    const { text } = script.game;
    let steps: ScriptStep[] = [];
    try {
      steps = stepsOf(script.rules, text);
    } catch (error) {
      // A user's game may throw.
      this.report(error, () => this.#changeGame(script.game));
    }
    this.#script = { ...script, text, steps };
    this.#stepper.resize(steps.length);
  }
}

interface EditorView {
  readonly text: string;
  readonly steps: readonly ScriptStep[];
  readonly current: ScriptStep | undefined;
  readonly onEdit: (text: string) => void;
  /** The caret is now on this line. */
  readonly onLine: (line: number) => void;
}

/** The commands beside their line numbers. `live` takes back an edit that was refused. */
function renderEditor({ text, steps, current, onEdit, onLine }: EditorView): TemplateResult {
  const refusedLines = new Set(steps.filter(({ ok }) => !ok).map(({ line }) => line));
  const lines = text.split('\n').map((_, index) => index + 1);
  const renderNumber = (line: number) => {
    const classes = { refused: refusedLines.has(line), current: line === current?.line };
    return html`<div class=${classMap(classes)} aria-current=${classes.current}>${line}</div>`;
  };
  const follow = ({ type, target }: Event) => {
    if (!(target instanceof HTMLTextAreaElement)) return;
    if (type === 'input') onEdit(target.value);
    onLine(target.value.slice(0, target.selectionStart).split('\n').length);
  };
  return html`<div class="editor">
    <div class="gutter" aria-hidden="true">${lines.map(renderNumber)}</div>
    <textarea
      aria-label="Commands"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      rows=${lines.length + 1}
      .value=${live(text)}
      @input=${follow}
      @click=${follow}
      @keyup=${(event: KeyboardEvent) => /^(Arrow|Page)/.test(event.key) && follow(event)}
    ></textarea>
  </div>`;
}
