import { strToU8, unzipSync, zipSync } from 'fflate';
import { GridwrightError, messageOf, UnreadableFileError } from '../../../core/error.js';
import { playgroundLimits } from '../../../core/limits.js';
import { parseScenario, SCENARIO_FILES, scenarioFiles } from '../files.js';
import type { Scenario } from '../scenario.js';
import { listOf } from '../../../core/text/wording.js';
import { bytesOf, download } from '../../../apps/playground/shell/files.js';
import { draftOf, type Draft } from './draft.js';
import { html, nothing, type TemplateResult } from 'lit';
import { describeProblem } from '../../../apps/playground/shell/problem.js';

/** Gathers the six files of a scenario, which may come a few at a time or in a ZIP file. */
export class FileTray {
  readonly #files = new Map<string, Uint8Array>();

  get held(): string[] {
    return SCENARIO_FILES.filter((name) => this.#files.has(name));
  }

  get missing(): string[] {
    return SCENARIO_FILES.filter((name) => !this.#files.has(name));
  }

  /** Other files are passed over, as they are in a folder. */
  async add(files: readonly File[]): Promise<void> {
    const found = (await Promise.all(files.map(scenarioFilesIn))).flat();
    if (found.length === 0) {
      throw new GridwrightError(
        'unreadable-file',
        `None of that is part of a scenario, whose files are ${listOf(SCENARIO_FILES)}.`,
      );
    }
    const names = found.map(([name]) => name);
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice)
      throw new UnreadableFileError(twice, 'there are two, so open one scenario at a time');
    for (const [name, bytes] of found) this.#files.set(name, bytes);
  }

  /** Reads the files, with `rest` for any that are missing. If one is at fault, all are kept. */
  take(rest?: Scenario): Draft {
    const files = { ...(rest && scenarioFiles(rest)), ...Object.fromEntries(this.#files) };
    const { scenario, warnings } = parseScenario(files);
    const draft = { ...draftOf(scenario), warnings };
    this.clear();
    return draft;
  }

  clear(): void {
    this.#files.clear();
  }
}

export function downloadScenario(scenario: Scenario): void {
  const files = Object.entries(scenarioFiles(scenario)).map(
    ([name, text]) => [name, strToU8(text)] as const,
  );
  download('scenario.zip', new Blob([zipSync({ scenario: Object.fromEntries(files) }).slice()]));
}

async function scenarioFilesIn(file: File): Promise<(readonly [string, Uint8Array])[]> {
  const name = usualName(file.name);
  if (SCENARIO_FILES.includes(name)) return [[name, await bytesOf(file)]];
  if (!name.endsWith('.zip')) return [];
  const bytes = await bytesOf(file);
  let room = playgroundLimits.fileBytes;
  try {
    const entries = unzipSync(bytes, {
      filter(entry) {
        if (!SCENARIO_FILES.includes(usualName(entry.name))) return false;
        if ((room -= entry.originalSize) < 0) throw new Error('it holds too much');
        return true;
      },
    });
    return Object.entries(entries).map(([path, content]) => [usualName(path), content]);
  } catch (error) {
    throw new UnreadableFileError(file.name, messageOf(error));
  }
}

function usualName(path: string): string {
  return path.replace(/.*[/\\]/, '').toLowerCase();
}

export function renderWarnings({ warnings = [] }: Draft): unknown {
  return warnings.map(
    (warning) => html`<p class="remark" role="note">${describeProblem(warning)}</p>`,
  );
}

/** Says which files have come, while some are missing or at fault. */
export function renderTray(
  { held, missing }: FileTray,
  fillIn: () => void,
  forget: () => void,
): TemplateResult | typeof nothing {
  if (held.length === 0) return nothing;
  const isShort = missing.length > 0;
  return html`<div class="remark" role="note">
    <p>
      ${isShort ? `Opened ${listOf(held)}. Still to come: ${listOf(missing)}.` : 'Mend the file at fault and open it again. The other five are kept.'}
    </p>
    <div class="row">
      ${isShort ? html`<button @click=${fillIn}>Keep the rest as shown</button>` : nothing}
      <button @click=${forget}>Cancel</button>
    </div>
  </div>`;
}
