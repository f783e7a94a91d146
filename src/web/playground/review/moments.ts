/** What the board and the list of moves show at each step of a record. */
import { html, nothing, type TemplateResult } from 'lit';
import type { AnalysedStep } from '../../../records/analysis.js';
import type { BoardMark } from '../../element/index.js';
import { moveMark } from '../widgets/move-mark.js';
import type { Replay } from './record-file.js';

/** A record's moves, and then its fault as one more step. */
export function lengthOf({ review, fault }: Replay): number {
  return review ? review.steps.length + (fault ? 1 : 0) : 0;
}

export function renderMoment(
  replay: Replay,
  position: number,
  analysed: AnalysedStep | undefined,
  flipped: boolean,
): unknown {
  const { review, fault } = replay;
  if (!review) return nothing;
  const step = review.steps[position - 1];
  const refusal = position > review.steps.length ? fault : undefined;
  const reached = review.steps[Math.min(position, review.steps.length) - 1];
  const scene = refusal?.scene ?? reached?.scene ?? review.start;
  const better = betterMove(analysed);
  const marks: BoardMark[] = better ? [moveMark(scene, better.bestSquares)] : [];
  const opening =
    lengthOf(replay) > 0
      ? 'The start. Step through the game with the arrow keys.'
      : 'This record has a position but no moves.';
  const sentences = step
    ? [
        `${review.players[step.player]} plays ${step.move}.`,
        better && `${better.best} was better by ${Math.round(better.loss)}.`,
      ]
    : [opening];

  return html`<grid-board
    readonly
    .flipped=${flipped}
    .scene=${scene}
    .lastMove=${step?.squares ?? []}
    .marks=${marks}
    .refusal=${refusal && { message: refusal.message, squares: refusal.squares ?? [] }}
    .message=${sentences.filter(Boolean).join(' ')}
  ></grid-board>`;
}

export function renderMoves(
  { review, fault }: Replay,
  analysis: readonly AnalysedStep[],
  position: number,
  goTo: (position: number) => void,
): TemplateResult {
  const steps = review?.steps ?? [];
  const renderRow = (ply: number, isRefused: boolean, content: TemplateResult) =>
    html`<li>
      <button
        class=${isRefused ? 'refused' : ''}
        aria-current=${ply === position}
        @click=${() => goTo(ply)}
      >
        <span class="number">${ply}</span>${content}
      </button>
    </li>`;
  const rows = steps.map(({ move, comment }, index) => {
    const better = betterMove(analysis[index]);
    const loss = better && `−${Math.round(better.loss)}, best ${better.best}`;
    const content = html`<span class="move">${move}</span>
      <small class=${analysis[index]?.isBigMistake ? 'mistake' : ''}>${loss}</small>
      ${comment ? html`<span class="verdict">${comment}</span>` : nothing}`;
    return renderRow(index + 1, false, content);
  });
  if (fault) {
    const content = html`<span class="move">Refused</span>
      <span class="verdict">Line ${fault.line}: ${fault.message}</span>`;
    rows.push(renderRow(steps.length + 1, true, content));
  }
  return html`<ol class="log">
    ${rows}
  </ol>`;
}

function betterMove(step: AnalysedStep | undefined) {
  return step?.assessment && step.assessment.loss >= 1 ? step.assessment : undefined;
}
