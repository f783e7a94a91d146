/** What stands under the board: the dice, the hand that drafts, and the buttons with their dialogs. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../../../core/board/position.js';
import { emit, type BoardButton } from '../events.js';
import type { Draft } from '../input/draft.js';
import { characterOf, type Typing } from '../input/typing.js';
import { spokenPiece } from '../scene-index.js';
import { renderDraft } from './hands.js';
import { renderDie, renderPiece, type BoardView } from './parts.js';

/** For this long after a tap the buttons rest, so that a double tap is not the next player's. */
const REST_MS = 500;

export class Tray {
  #isResting = false;
  /** The slots chosen for a discard, while its dialog is open. */
  #discarded: Set<number> | undefined;
  /** The button that waits to be confirmed. */
  #doubted: BoardButton | undefined;

  /** Forgets what belonged to the last position. */
  reset(): void {
    this.#discarded = this.#doubted = undefined;
  }

  render(view: BoardView): TemplateResult {
    const { board, gestures, move } = view;
    const { draft, index } = move;
    const dice = index.boards.some(({ layout }) => layout === 'points')
      ? []
      : (index.scene.dice ?? []);
    const button = (label: string, action: () => unknown, isPrimary = false, isOff = false) =>
      html`<button
        class=${isPrimary ? 'primary' : ''}
        ?disabled=${isOff || board.readonly || this.#isResting}
        @click=${(event: MouseEvent) => this.#press(view, event, action)}
      >
        ${label}
      </button>`;
    const isDrafting = !!draft && !draft.hand.pieces.some(({ faceDown }) => faceDown);
    // Among the buttons of a draft, one that gives up the turn is easily hit by mistake.
    const buttons = board.buttons.map((each) =>
      isDrafting
        ? button(each.label, () => (this.#doubted = each))
        : button(
            each.label,
            () => emit(board, 'grid-button', each),
            !each.secondary && board.paths.length === 0,
          ),
    );

    let actions: unknown = buttons;
    if (isDrafting) {
      const { transfers, hand } = draft;
      const isEmpty = transfers.length === 0;
      const tidy = () => gestures.act(() => (isEmpty ? draft.shuffle() : draft.cancel()));
      actions = html`${buttons}
        ${hand.discard && !board.readonly ? button(`${hand.discard.label}…`, () => (this.#discarded = new Set())) : nothing}
        <button @click=${tidy}>${isEmpty ? 'Shuffle' : 'Recall'}</button>
        ${button('Play', () => emit(board, 'grid-transfers', { transfers }), true, isEmpty)}`;
    }
    const isEmpty = !draft && dice.length + buttons.length === 0;
    return html`<div part="tray" ?hidden=${isEmpty}>
        ${dice.map(renderDie)}${draft && renderDraft(view, draft)}
        <div class="actions">${actions}</div>
      </div>
      ${this.#renderDialog(view)}`;
  }

  #press({ board, gestures }: BoardView, click: MouseEvent, action: () => unknown): void {
    gestures.press(click, () => {
      gestures.moved();
      action();
    });
    if (click.detail === 0) return;
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      board.requestUpdate();
    }, REST_MS);
  }

  #renderDialog(view: BoardView): unknown {
    const { draft, typing } = view.move;
    const discard = draft?.hand.discard;
    if (draft?.unnamed && typing) return renderLetterChoice(view, draft, typing);
    if (draft && discard && this.#discarded)
      return this.#renderDiscard(view, draft, discard, this.#discarded);
    if (draft && this.#doubted) return this.#renderDoubt(view, draft, this.#doubted);
    return view.board.choices.length > 0 ? renderChooser(view) : nothing;
  }

  #renderDoubt(view: BoardView, draft: Draft, button: BoardButton): TemplateResult {
    const confirm = (event: MouseEvent) =>
      this.#press(view, event, () => {
        this.reset();
        draft.cancel();
        emit(view.board, 'grid-button', button);
      });
    const loss = draft.transfers.length > 0 ? ' What you have laid will not be played.' : '';
    return renderDialog(
      `${button.label}?${loss}`,
      html`<div></div>
        <button class="primary" @click=${confirm}>Yes, ${button.label.toLowerCase()}</button>`,
      () => view.gestures.act(() => this.reset()),
    );
  }

  #renderDiscard(
    view: BoardView,
    draft: Draft,
    { label, to }: { label: string; to: Position },
    chosen: Set<number>,
  ) {
    const { board, gestures, move } = view;
    const toggle = (slot: number) => {
      if (!chosen.delete(slot)) chosen.add(slot);
      board.requestUpdate();
    };
    const send = (event: MouseEvent) =>
      this.#press(view, event, () => {
        this.reset();
        draft.cancel();
        const transfers = [...chosen].map((slot) => ({ from: draft.positionOf(slot), to }));
        emit(board, 'grid-transfers', { transfers });
      });
    const pieces = draft.order.map((slot) => {
      const piece = draft.hand.pieces[slot];
      return (
        piece &&
        html`<button
          class="place"
          aria-label=${spokenPiece(piece)}
          aria-pressed=${chosen.has(slot)}
          @click=${() => toggle(slot)}
        >
          ${renderPiece(piece, move.index.scene)}
        </button>`
      );
    });
    return renderDialog(
      `${label} which?`,
      html`<div class="rack">${pieces}</div>
        <button class="primary" ?disabled=${chosen.size === 0} @click=${send}>
          ${label} these
        </button>`,
      () => gestures.act(() => this.reset()),
    );
  }
}

function renderLetterChoice({ gestures }: BoardView, draft: Draft, typing: Typing) {
  const choose = (letter?: string) => gestures.act(() => draft.nameBlank(letter));
  const onKey = (event: KeyboardEvent) => {
    const character = characterOf(event);
    const letter = character && typing.letterOf(character);
    if (letter && typing.alphabet.includes(letter)) choose(letter);
  };
  const letters = typing.alphabet.map(
    (letter) => html`<button @click=${() => choose(letter)}>${letter}</button>`,
  );
  return renderDialog(
    'Which letter is the blank?',
    html`<div class="letters" @keydown=${onKey}>${letters}</div>`,
    () => choose(),
  );
}

/** A choice that is named after a type of piece shows its picture, in the mover's colour. */
function renderChooser({ board, gestures, move }: BoardView): TemplateResult {
  const { scene } = move.index;
  const color = scene.panels?.find(({ active }) => active)?.color ?? 'white';
  const close = () => (board.choices = []);
  const buttons = board.choices.map((choice) => {
    const type = choice.label.toLowerCase();
    const picture = scene.pictures?.[type] && renderPiece({ type, color }, scene);
    const choose = (event: MouseEvent) =>
      gestures.press(event, () => {
        close();
        gestures.moved();
        emit(board, 'grid-button', choice);
      });
    return html`<button @click=${choose}>${picture}${choice.label}</button>`;
  });
  return renderDialog('Which move?', html`<div class="choices">${buttons}</div>`, () =>
    gestures.act(close),
  );
}

function renderDialog(question: string, content: unknown, onCancel: () => void): TemplateResult {
  return html`<dialog aria-label=${question} @cancel=${onCancel}>
    <p>${question}</p>
    ${content} <button @click=${onCancel}>Cancel</button>
  </dialog>`;
}
