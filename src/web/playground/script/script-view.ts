import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { inFile } from '../../../base/error.js';
import { isRecord } from '../../../base/json.js';
import type { Rules } from '../../../game/rules.js';
import { capitalise, count } from '../../../text/wording.js';
import { createCommandRules } from '../../../definition/open.js';
import { browserHost, loadDefinition } from '../host.js';
import { bytesOf } from '../shell/files.js';
import { Latest } from '../shell/latest.js';
import { badStoredState } from '../storage/stored-item.js';
import { View } from '../shell/view.js';
import { fileButton, selectField } from '../widgets/fields.js';
import { revealCurrent } from '../widgets/scroll.js';
import { Stepper } from '../widgets/stepper.js';
import { sampleScripts } from './samples.js';
import { numberedScene, scriptText, stepsOf, type ScriptStep } from './steps.js';

interface Script {
  readonly game: string;
  readonly text: string;
  readonly rules: Rules<unknown, unknown>;
  readonly steps: readonly ScriptStep[];
}

const FIRST_GAME = 'checkers';
const GAMES = Array.from(sampleScripts.keys(), (value) => ({ value, title: capitalise(value) }));

/** A command file beside its board. It is run again on every change. */
export class ScriptView extends View {
  readonly #work = this.savedWork('script', {
    read: readScript,
    show: (script) => this.#show(script),
  });
  readonly #stepper = new Stepper(this, 'command');
  readonly #latestRules = new Latest();
  #script: Script | undefined;

  override async openFiles([file]: readonly File[]): Promise<void> {
    if (!file) return;
    try {
      this.#edit(scriptText(await bytesOf(file)));
      this.#stepper.goTo(0);
    } catch (error) {
      throw inFile(file.name, error);
    }
  }

  protected override async start(): Promise<void> {
    await this.#work.restore(async () => scriptOf(FIRST_GAME, await rulesOf(FIRST_GAME)));
  }

  protected override updated(): void {
    revealCurrent(this.querySelector('.log'));
  }

  protected renderView(): unknown {
    if (!this.#script) return nothing;
    const { game, rules, steps } = this.#script;
    const step = steps[this.#stepper.position - 1];
    const refused = steps.filter(({ ok }) => !ok).length;
    const message = step ? `Line ${step.line}: ${step.message}` : 'Step through the commands.';
    return html`<div class="columns">
      <section class="stage" aria-label="Board">
        <grid-board
          readonly
          .scene=${guard([rules, step], () => numberedScene(rules, step?.state ?? rules.start(0)))}
          .lastMove=${step?.ok ? step.squares : []}
          .refusal=${step?.ok === false ? { message, squares: step.squares } : undefined}
          .message=${message}
        ></grid-board>
        ${this.#stepper.render()}
      </section>
      <section class="card source">
        <h2>Command file</h2>
        <div class="row">
          ${selectField({
            label: 'Game',
            options: GAMES,
            value: game,
            onChange: (name) => void this.attempt(() => this.#changeGame(name)),
          })}
          ${fileButton('Open', (files) => void this.attempt(() => this.openFiles(files)))}
        </div>
        ${this.#renderEditor(this.#script, step)}
      </section>
      <section class="card details">
        <h2>Referee <small>${count(steps.length, 'command')}, ${refused} refused</small></h2>
        <ol class="log">
          ${steps.map((other, index) => this.#renderStep(other, index + 1))}
        </ol>
      </section>
    </div>`;
  }

  #renderEditor({ text, steps }: Script, current: ScriptStep | undefined): TemplateResult {
    const refusedLines = new Set(steps.filter(({ ok }) => !ok).map(({ line }) => line));
    const lines = text.split('\n').map((_, index) => index + 1);
    const renderNumber = (line: number) => {
      const classes = { refused: refusedLines.has(line), current: line === current?.line };
      return html`<div class=${classMap(classes)}>${line}</div>`;
    };
    const edit = ({ target }: Event) => {
      if (target instanceof HTMLTextAreaElement) void this.attempt(() => this.#edit(target.value));
    };
    return html`<div class="editor">
      <div class="gutter" aria-hidden="true">${lines.map(renderNumber)}</div>
      <textarea
        aria-label="Commands"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        rows=${lines.length + 1}
        .value=${text}
        @input=${edit}
      ></textarea>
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

  /** A sample gives way to the new game's sample, but the person's own commands stay. */
  async #changeGame(game: string): Promise<void> {
    const rules = await this.#latestRules.of(rulesOf(game));
    if (!rules) return;
    const current = this.#script;
    const isSample = !current || current.text === sampleScripts.get(current.game);
    this.#show(scriptOf(game, rules, isSample ? undefined : current.text));
    this.#stepper.goTo(0);
  }

  #edit(text: string): void {
    const script = this.#script;
    if (script) this.#show(scriptOf(script.game, script.rules, text));
  }

  #show(script: Script): void {
    this.#script = script;
    this.#stepper.resize(script.steps.length);
    this.#work.save({ game: script.game, text: script.text });
  }
}

async function rulesOf(game: string): Promise<Script['rules']> {
  return createCommandRules(await loadDefinition(game), {}, browserHost);
}

function scriptOf(
  game: string,
  rules: Script['rules'],
  text = sampleScripts.get(game) ?? '',
): Script {
  return { game, text, rules, steps: stepsOf(rules, text) };
}

async function readScript(data: unknown): Promise<Script> {
  if (isRecord(data) && typeof data.game === 'string' && typeof data.text === 'string') {
    return scriptOf(data.game, await rulesOf(data.game), data.text);
  }
  throw badStoredState();
}
