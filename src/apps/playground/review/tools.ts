/** What a reader can do at one place of a game: try a move, rearrange, annotate, play on. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levelsOf } from '../../../bots/roster.js';
import { moveLabel } from '../../../records/wording.js';
import { capitalise } from '../../../core/text/wording.js';
import { preference, setPreference } from '../storage/preferences.js';
import { selectField } from '../widgets/fields.js';
import type { OpenGame } from './open-game.js';

/** `remove` deletes the reader's place, in a way that can be undone. */
export function renderTools(game: OpenGame, remove: () => void): TemplateResult {
  const { study, node } = game;
  const isInVariation = node.path().some((each) => each.parent && each.parent.children[0] !== each);
  const comment = ({ target }: Event) => {
    if (target instanceof HTMLTextAreaElement)
      game.annotate({ comment: target.value || undefined });
  };
  const playTyped = (event: SubmitEvent) => {
    event.preventDefault();
    const input =
      event.currentTarget instanceof Element && event.currentTarget.querySelector('input');
    if (!input || input.value.trim() === '' || game.isBotsTurn) return;
    game.play(input.value.trim());
    if (!game.refusal) input.value = '';
  };
  return html`<div class="annotating">
    <textarea
      rows="1"
      aria-label="Comment"
      placeholder="Comment on ${node.parent ? moveLabel(study, node) : 'the game'}"
      .value=${live(node.comment ?? '')}
      @input=${comment}
    ></textarea>
    <form class="row" @submit=${playTyped}>
      <input
        aria-label="Type a move"
        placeholder="Type a move"
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
      />
      <button type="button" aria-disabled=${!isInVariation} @click=${() => game.promote()}>
        Promote
      </button>
      <button type="button" aria-disabled=${!node.parent} @click=${remove}>Delete</button>
    </form>
    ${game.isBroken ? html`<p class="fault">The text of this game is broken, so changes to it are not kept.</p>` : nothing}
  </div>`;
}

export function renderSparring(game: OpenGame): unknown {
  const { study, node, state, sparring, file } = game;
  const rules = study.rules.game;
  if (sparring) {
    return html`<section class="sparring">
      <p>
        You are ${rules.players[sparring.side]}, against the ${sparring.level} bot. The moves are
        kept in this game.
      </p>
      <button class="primary" @click=${() => game.stopSparring()}>Back to study</button>
    </section>`;
  }
  if (rules.players.length < 2) return nothing;
  const levels = [...levelsOf(file.definition).keys()];
  const level =
    levels.find((name) => name === preference('review-level')) ?? levels[1] ?? levels[0] ?? '';
  const canGoOn = !rules.outcome(state) && !study.stepAt(node).refusal;
  return html`<div class="row">
    ${selectField({
      label: 'Bot',
      options: levels.map((name) => ({ value: name, title: capitalise(name) })),
      value: level,
      onChange(name) {
        setPreference('review-level', name);
        game.host.requestUpdate();
      },
    })}
    <button aria-disabled=${!canGoOn} @click=${() => canGoOn && game.spar(level)}>
      Play on from here
    </button>
  </div>`;
}
