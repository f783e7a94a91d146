/** What a reader can do at one place of a game: try a move, rearrange, annotate, play on. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levelsOf } from '../../../bots/roster.js';
import { moveLabel } from '../../../records/wording.js';
import { capitalise } from '../../../core/text/wording.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { selectField } from '../widgets/fields.js';
import type { OpenGame, Opponent } from './open-game.js';

const BROKEN_TEXT =
  'The text of this game is broken. A download has your notes as a game of their own, and then that text as it was.';

export function renderTools(game: OpenGame): TemplateResult {
  const { study, node, history } = game;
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
  const tool = (label: string, isReady: boolean, run: () => void) =>
    html`<button aria-disabled=${!isReady} @click=${() => isReady && run()}>${label}</button>`;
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
    </form>
    <div class="row edits">
      ${tool('Promote', isInVariation, () => game.promote())}
      ${tool('Delete', node.parent !== undefined, () => game.remove())}
      ${tool('Undo', history.canUndo, () => game.step('undo'))}
      ${tool('Redo', history.canRedo, () => game.step('redo'))}
    </div>
    ${game.draft.isBroken ? html`<p class="aside">${BROKEN_TEXT}</p>` : nothing}
  </div>`;
}

/** `engine` is the name of the one that the server lends for this game, if any. */
export function renderSparring(game: OpenGame, engine?: string): unknown {
  const { study, node, state, sparring, file } = game;
  const rules = study.rules.game;
  if (sparring) {
    const { name, isEngine } = sparring.opponent;
    return html`<section class="sparring">
      <p>
        You are ${rules.players[sparring.side]}, against ${isEngine ? name : `the ${name} bot`}. The
        moves are kept in this game.
      </p>
      <button class="primary" @click=${() => game.stopSparring()}>Back to study</button>
    </section>`;
  }
  if (rules.players.length < 2) return nothing;
  const opponents: Opponent[] = Array.from(levelsOf(file.definition).keys(), (name) => ({ name }));
  if (engine) opponents.push({ name: engine, isEngine: true });
  const named = (wanted: unknown) => opponents.find(({ name }) => name === wanted);
  const opponent = named(preference('review-level')) ?? named('casual') ?? opponents[0];
  if (!opponent) return nothing;
  const canGoOn = !rules.outcome(state) && !study.stepAt(node).refusal;
  return html`<div class="row">
    ${selectField({
      label: 'Bot',
      options: opponents.map(({ name }) => ({ value: name, title: capitalise(name) })),
      value: opponent.name,
      onChange(name) {
        setPreference('review-level', name);
        game.host.requestUpdate();
      },
    })}
    <button aria-disabled=${!canGoOn} @click=${() => canGoOn && game.spar(opponent)}>
      Play on from here
    </button>
  </div>`;
}
