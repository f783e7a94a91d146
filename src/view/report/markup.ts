import { printable } from '../../core/text/wording.js';

/** HTML or SVG that is safe to insert as it is. Only this module makes one. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };

type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template in which every string is escaped, so that users' text stays text. */
export function markup(template: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(template.map((text, index) => text + render(parts[index])).join(''));
}

/** Text of the library's own, such as a style sheet, which is not escaped. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

function render(part: Part): string {
  if (part === undefined || part === false) return '';
  if (part instanceof Markup) return part.source;
  if (typeof part === 'number') return String(Math.round(part * 100) / 100);
  if (typeof part !== 'string') return part.map(render).join('');
  return printable(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
