import { printable } from '../../../text/wording.js';
import { formatInFull, formatRoute } from '../notation/moves.js';
import { playerToMove } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { stepsByItem, type PlayedLine } from './lines.js';
import type { PdnItem, PdnMove } from './record.js';
import { isMoveText } from './tokens.js';

const LINE_WIDTH = 80;

/** Any line break in a user's text. */
export const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** Writes moves and annotations. Those that did not replay keep their own text and numbers. */
export class Movetext {
  readonly #variant: Variant;
  readonly #lines: string[] = [];
  #line = '';
  /** Opening brackets that wait for the word that they go with. */
  #opened = '';

  constructor(variant: Variant) {
    this.#variant = variant;
  }

  /** Adds a line of play whose first move has the given number. */
  add(items: readonly PdnItem[], played?: PlayedLine, firstNumber = 1): this {
    const stepOf = played && stepsByItem(played);
    let [number, lastNumber] = [firstNumber, firstNumber];
    let interrupted = true;
    let inDoubt = false;
    for (const item of items) {
      const step = stepOf?.get(item);
      if (step) {
        if (step.written[0] !== item) continue;
        const isFirstPlayer = playerToMove(this.#variant, step.before) === 0;
        const label = isFirstPlayer ? `${number}. ` : interrupted ? `${number}... ` : '';
        // Rewriting the squares would settle a question that the record leaves open.
        inDoubt ||= step === played?.doubt;
        const move = inDoubt
          ? formatInFull(this.#variant, { ...step.route, squares: step.path })
          : formatRoute(this.#variant, step.before, step.route);
        this.word(label + move + strengthOf(step.written));
        lastNumber = number;
        if (!isFirstPlayer) number++;
      } else if (item.kind === 'variation') {
        const variation = played?.variations.get(item);
        this.#opened += '(';
        this.add(item.items, variation, variation?.continues ? number : lastNumber);
        this.#close();
      } else {
        this.#addAsWritten(item);
      }
      interrupted = !step && (interrupted || item.kind !== 'nag');
    }
    return this;
  }

  word(text: string): this {
    const word = this.#opened + text;
    this.#opened = '';
    if (this.#line.length + 1 + word.length > LINE_WIDTH) this.#endLine();
    this.#line += this.#line === '' ? word : ` ${word}`;
    return this;
  }

  lines(): string[] {
    this.#endLine();
    return this.#lines;
  }

  #addAsWritten(item: Exclude<PdnItem, { kind: 'variation' }>): void {
    if (item.kind === 'nag') this.word(`$${item.number}`);
    else if (item.kind === 'setup')
      this.word(`/FEN "${printable(item.fen).replace(/["/]/g, '')}"/`);
    else if (item.kind === 'line-comment') {
      for (const line of item.text.split(LINE_BREAK)) {
        this.word(`%${printable(line)}`.trimEnd()).#endLine();
      }
    } else if (item.kind === 'move' && isMoveText(item.text)) {
      const label = item.number === undefined ? '' : `${item.number}. `;
      this.word(label + item.text + strengthOf([item]));
    } else this.word(formatComment(item.text));
  }

  #close(): void {
    if (this.#opened === '' && this.#line !== '') this.#line += ')';
    else this.word(')');
  }

  #endLine(): void {
    if (this.#line !== '') this.#lines.push(this.#line);
    this.#line = '';
  }
}

/** PDN has no way to put a brace in a comment, so they become round brackets. */
function formatComment(text: string): string {
  const lines = text.trim().split(LINE_BREAK).map(printable);
  return `{${lines.join('\n').replaceAll('{', '(').replaceAll('}', ')')}}`;
}

function strengthOf(moves: readonly PdnMove[]): string {
  const marks = moves.map(({ strength = '' }) => strength).join('');
  return /^\([!?]+\)$/.test(marks) ? marks : marks.replace(/[^!?]/g, '');
}
