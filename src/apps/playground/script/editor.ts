import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { ScriptStep } from './steps.js';

export interface EditorView {
  readonly text: string;
  readonly steps: readonly ScriptStep[];
  readonly current: ScriptStep | undefined;
  readonly onEdit: (text: string) => void;
  /** The caret is now on this line. */
  readonly onLine: (line: number) => void;
}

/** The commands beside their line numbers. `live` takes back an edit that was refused. */
export function renderEditor({ text, steps, current, onEdit, onLine }: EditorView): TemplateResult {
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
