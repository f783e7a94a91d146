import { html, nothing, type TemplateResult } from 'lit';
import { isRefusal } from '../../../core/game/refusal.js';
import { isBlamed, lossOf, type WeighedMove } from '../../../records/opinion.js';
import {
  candidateText,
  depthText,
  moveLabel,
  nameWithin,
  valueText,
} from '../../../records/wording.js';
import type { OpenGame } from './open-game.js';

/** The best moves in the position on the board, and the one that was played there. */
export function renderCandidates(game: OpenGame): TemplateResult {
  const { study, node, state, judging, record, eventAhead } = game;
  const { scale, isWeighing } = judging;
  const opinion = study.stepAt(node).refusal ? undefined : judging.opinionHere;
  const { candidates = [], played } = opinion ?? {};
  const isListed = candidates.some(({ move }) => move === played?.move);
  const rows = played && !isListed ? [...candidates, played] : candidates;
  const loss = lossOf(opinion);
  const next = played && node.children[0] && study.stepAt(node.children[0]);
  const position = next ? next.before : state;

  // A move with no squares goes by the name on its button: "Pass", and not "-".
  const labelOf = (text: string) => {
    const rules = study.rules.game;
    const move = rules.parseMove(position, text);
    if (isRefusal(move) || rules.pathOf?.(position, move).length) return text;
    return rules.labelOf?.(position, move) ?? text;
  };

  const renderRow = (candidate: WeighedMove, rank: number) => {
    const { move, value, line } = candidate;
    const isPicked = move === game.picked;
    const detail = candidateText(candidate);
    const note = html`<span class="cost ${isBlamed(opinion) ? 'mistake' : ''}"
        >played${loss > 0 ? `, cost ${loss}` : ''}</span
      >${detail && ' ·'}`;
    return html`<li>
      <button
        class="candidate"
        aria-pressed=${isPicked}
        @click=${() => game.pick(isPicked ? undefined : move)}
      >
        <span class="number">${rank < candidates.length ? rank + 1 : ''}</span>
        <span class="move">${labelOf(move)}</span>
        <span class="value">${valueText(value, scale?.decided)}</span>
        <small class="line ${candidate.score === undefined ? '' : 'in-full'}"
          >${move === played?.move ? note : nothing} ${detail}</small
        >
      </button>
      ${isPicked ? html`<button @click=${() => game.play(...line)}>${line.length > 1 ? 'Play this line' : 'Play this move'}</button>` : nothing}
    </li>`;
  };

  const canDeepen = opinion !== undefined && judging.canDeepenPosition;
  const mover = next ? next.player : study.rules.game.turn(state);
  const idle = eventAhead ? `Next: ${moveLabel(study, eventAhead)}` : 'Nothing to judge here';
  const ahead = opinion && opinion.depth > 1 ? `${depthText([opinion.depth])} ahead` : '';
  const status = opinion ? ahead : idle;
  return html`<section class="candidates" aria-label="Candidates">
    <div class="heading">
      <h2>
        ${opinion ? `Best for ${nameWithin(record, mover)}` : 'Best moves'}
        <small>${isWeighing ? 'Thinking…' : status}</small>
      </h2>
      ${canDeepen ? html`<button aria-disabled=${isWeighing} @click=${() => game.run(() => judging.deepenPosition())}>Look deeper</button>` : nothing}
    </div>
    <div class="ranking">
      ${renderWayBack(game)}
      <ol>
        ${rows.map(renderRow)}
      </ol>
    </div>
  </section>`;
}

/** Better moves are drawn on the position before the move, which is one step back. */
function renderWayBack(game: OpenGame): unknown {
  const { study, node, judging } = game;
  const { parent } = node;
  const opinion = judging.opinionOf(node);
  if (!parent || !isBlamed(opinion)) return nothing;
  return html`<button class="link fault" @click=${() => game.goTo(parent)}>
    See what was better than ${moveLabel(study, node)}
  </button>`;
}
