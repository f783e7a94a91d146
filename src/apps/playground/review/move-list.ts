/** The moves of a game with its comments and variations: as a book has them, or as a score sheet. */
import { html, nothing, type TemplateResult } from 'lit';
import { sideOfEach } from '../../../records/bot-judge.js';
import { BIG_DROP, dropOf, isBlamed, lossOf } from '../../../records/opinion.js';
import { variationsOf, type MoveNode } from '../../../records/tree.js';
import { moveLabel, nameOf, signed } from '../../../records/wording.js';
import type { OpenGame } from './open-game.js';

const SHEET_TITLES = ['Player', 'Rack', 'Play', 'Score', 'Total'];

type Turn = [MoveNode, ...MoveNode[]];

export function renderMoveList(game: OpenGame): TemplateResult {
  const { study, fault } = game;
  const nodes = study.root.mainLine();
  const isSheet = nodes.some((node) => study.stepAt(node).total !== undefined);
  const rows = isSheet
    ? nodes.map((node) => renderNotes(game, [node], renderSheetRow(game, node)))
    : turnsOf(game, nodes).map((turn) => renderNotes(game, turn, renderTurn(game, turn)));
  return html`<div class="move-list ${isSheet ? 'as-sheet' : ''}" role="group" aria-label="Moves">
    ${isSheet ? html`<div class="titles">${SHEET_TITLES.map((title) => html`<small>${title}</small>`)}</div>` : nothing}
    <button
      class="start"
      aria-current=${game.node === study.root}
      tabindex=${game.node === study.root ? 0 : -1}
      @click=${() => game.goTo(study.root)}
    >
      Start
    </button>
    ${renderComment(study.root.comment)} ${rows}
    ${fault && !study.stepAt(study.end).refusal ? html`<p class="fault">Line ${fault.line} is refused. ${fault.message}</p>` : nothing}
  </div>`;
}

/** The steps of a turn stand together, unless a note comes between them. */
function turnsOf({ study }: OpenGame, nodes: readonly MoveNode[]): Turn[] {
  const turns: Turn[] = [];
  for (const node of nodes) {
    const isJoined = study.stepAt(node).continues && !followsNotes(node);
    if (isJoined) turns.at(-1)?.push(node);
    else turns.push([node]);
  }
  return turns;
}

function followsNotes({ parent, commentBefore }: MoveNode): boolean {
  return !parent?.parent || Boolean(parent.comment || commentBefore) || hasVariations(parent);
}

function renderNotes(game: OpenGame, turn: Turn, row: TemplateResult): TemplateResult {
  const last = turn.at(-1) ?? turn[0];
  return html`${renderComment(turn[0].commentBefore)} ${row} ${renderComment(last.comment)}
  ${renderVariations(game, last)}`;
}

function renderTurn(game: OpenGame, turn: Turn): TemplateResult {
  const { player } = game.study.stepAt(turn[0]);
  // Partners share a column, and a third side has a row to itself.
  const side = player === undefined ? undefined : sideOfEach(game.study.rules.game)[player];
  return html`<div class="turn ${side === 0 ? 'first' : side === 1 ? 'second' : ''}">
    ${turn.map((node) => renderMove(game, node, followsNotes(node), renderCost(game, node)))}
  </div>`;
}

function hasVariations(node: MoveNode): boolean {
  return (node.parent?.children.length ?? 0) > 1;
}

function renderComment(text: string | undefined): unknown {
  return text?.trim() ? html`<p class="comment">${text.trim()}</p>` : nothing;
}

function renderMove(game: OpenGame, node: MoveNode, opensLine: boolean, more: unknown = nothing) {
  const label = moveLabel(game.study, node, opensLine) || 'Note';
  const { player, continues } = game.study.stepAt(node);
  // Two columns tell two players apart, and no more.
  const isNamed = game.study.rules.game.players.length > 2 && (opensLine || !continues);
  const name = isNamed && nameOf(game.record, player);
  const who = name ? html`<small>${name}</small>` : nothing;
  return renderButton(game, node, html`<span class="move">${label}</span>${who}${more}`);
}

function renderSheetRow(game: OpenGame, node: MoveNode): TemplateResult {
  const { player, rack, score, total } = game.study.stepAt(node);
  const name = nameOf(game.record, player);
  return renderButton(
    game,
    node,
    html`<small class="who" title=${name}>${name}</small>
      <small class="rack">${rack}</small>
      <span
        ><span class="move">${moveLabel(game.study, node)}</span> ${renderCost(game, node)}</span
      >
      <span class="points">${score === undefined ? '' : signed(score)}</span>
      <span class="total">${total}</span>`,
  );
}

/** Only the current move is a tab stop, since the arrow keys lead to the others. */
function renderButton(game: OpenGame, node: MoveNode, content: TemplateResult): TemplateResult {
  const { refusal } = game.study.stepAt(node);
  const isCurrent = node === game.node;
  const isUnreached =
    node.parent !== undefined && game.study.stepAt(node.parent).refusal !== undefined;
  return html`<button
    class=${refusal && !isUnreached ? 'refused' : ''}
    aria-current=${isCurrent}
    tabindex=${isCurrent ? 0 : -1}
    ?disabled=${isUnreached}
    @click=${() => game.goTo(node)}
  >
    ${content}
  </button>`;
}

/** In words and in a colour of its own, so that nobody takes it for the move's score. */
function renderCost(game: OpenGame, node: MoveNode): unknown {
  if (game.study.stepAt(node).refusal) return nothing;
  const opinion = game.judging.opinionOf(node);
  if (!isBlamed(opinion)) return nothing;
  const isTurningPoint = game.judging.analysis?.assessments.get(node)?.isTurningPoint;
  const isBigMistake = dropOf(opinion) >= BIG_DROP;
  return html`<small class="cost ${isBigMistake || isTurningPoint ? 'mistake' : ''}">
    ${isTurningPoint ? 'turning point, ' : ''}cost ${lossOf(opinion)}
  </small>`;
}

function renderVariations(game: OpenGame, node: MoveNode): unknown {
  if (!hasVariations(node)) return nothing;
  const items = variationsOf(node);
  const said = (text: string | undefined) =>
    text ? html` <span class="comment">${text}</span> ` : nothing;
  const parts = items.map((item, index) => {
    if (typeof item === 'string') return item === 'open' ? ' (' : ') ';
    const previous = items[index - 1];
    const opensLine = typeof previous === 'string' || Boolean(previous?.comment);
    return html`${said(item.commentBefore)}${renderMove(game, item, opensLine)}${said(item.comment)}`;
  });
  return html`<p class="variations">${parts}</p>`;
}
