import { html, type TemplateResult } from 'lit';

const STROKES = {
  first: 'M17 6l-6 6 6 6M7 6v12',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M7 6l6 6-6 6M17 6v12',
  play: 'M8 5l11 7-11 7z',
  pause: 'M9 6v12M15 6v12',
  close: 'M7 7l10 10M17 7L7 17',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  flip: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  hint: 'M9.5 16c0-2-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7zM10 20h4',
  open: 'M12 15V4M8 8l4-4 4 4M5 15v4h14v-4',
  download: 'M12 4v11M8 11l4 4 4-4M5 15v4h14v-4',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6M12 12h8M12 16h6',
} as const;

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}
