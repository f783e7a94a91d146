import { html, nothing, type TemplateResult } from 'lit';
import { variants } from '../../../games/draughts/rules/variants.js';
import { capitalise } from '../../../text/wording.js';
import { cardsField, selectField } from '../widgets/fields.js';
import { LEVELS, offers, type Level } from './catalogue.js';
import type { Setup } from './sitting.js';

const GAMES = offers.map((offer) => ({ value: offer, title: offer.title, note: offer.note }));
const VARIANTS = variants.map(({ name, size }) => ({
  value: name,
  title: `${capitalise(name)}, ${size} × ${size}`,
}));
const OPPONENTS = [
  ...LEVELS.map((level) => ({ value: level, title: `${capitalise(level)} bot` })),
  { value: undefined, title: 'A person' },
];
const SIDES = [
  { value: 0, title: 'First' },
  { value: 1, title: 'Second' },
];

export function renderSetup(
  setup: Setup,
  onChange: (change: Partial<Setup>) => void,
  onStart: () => void,
): TemplateResult {
  const variantField = selectField<string>({
    label: 'Variant',
    options: VARIANTS,
    value: setup.variant,
    onChange: (variant) => onChange({ variant }),
  });
  const opponentField = selectField<Level | undefined>({
    label: 'Opponent',
    options: OPPONENTS,
    value: setup.level,
    onChange: (level) => onChange({ level }),
  });
  const sideField = selectField({
    label: 'You move',
    options: SIDES,
    value: setup.side,
    onChange: (side) => onChange({ side }),
  });
  return html`<section class="card source">
    <h2>New game</h2>
    ${cardsField({
      label: 'Game',
      options: GAMES,
      value: setup.offer,
      onChange: (offer) => onChange({ offer }),
    })}
    ${setup.offer.hasVariants ? variantField : nothing}
    ${
      setup.offer.levels
        ? html`<div class="row">${opponentField} ${setup.level ? sideField : nothing}</div>`
        : nothing
    }
    <button class="primary" @click=${onStart}>Start game</button>
  </section>`;
}
