/** What is said of a game as a whole. */
import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { titleOf, type RecordedGame } from '../../../records/format.js';
import { methodText, resultText, tilesText, turningPointText } from '../../../records/wording.js';
import { advantageChart } from '../../../view/report/chart.js';
import { count } from '../../../core/text/wording.js';
import { describeProblem } from '../shell/problem.js';
import type { OpenGame } from './open-game.js';

const CHART = { width: 320, height: 110 };

export function renderFacts(record: RecordedGame, file: string, game?: OpenGame): TemplateResult {
  const { event, date, fault, warnings } = record;
  const showFault = () => game?.goTo(game.faultNode ?? game.node);
  const renderFault = (text: string) =>
    game
      ? html`<button class="link fault" @click=${showFault}>${text}</button>`
      : html`<p class="fault">${text}</p>`;
  return html`<div class="facts">
    <h2>${titleOf(record)} <small>${[event, date].filter(Boolean).join(' · ')}</small></h2>
    <p class="result">${resultText(record)}</p>
    ${fault ? renderFault(describeProblem({ ...fault, file })) : nothing}
    ${
      warnings.length === 0
        ? nothing
        : html`<details>
            <summary>${count(warnings.length, 'warning')}</summary>
            ${warnings.map((warning) => html`<p class="aside">${describeProblem({ ...warning, file })}</p>`)}
          </details>`
    }
  </div>`;
}

/** The turning point and the chart. Both lead to the position before a move. */
export function renderStory(game: OpenGame): unknown {
  const { study, record, judging } = game;
  const { assessments, scale, progress } = judging;
  const [nodes, points] = [[...assessments.keys()], [...assessments.values()]];
  if (!scale || points.length === 0) {
    // The candidates are shown already, so their unit and any caveat must be.
    const method = scale && methodText(scale, []);
    return method || progress ? html`<p class="aside">${method} ${progress}</p>` : nothing;
  }

  const sentence = turningPointText(study, record, assessments);
  const before = nodes[points.findIndex(({ isTurningPoint }) => isTurningPoint)]?.parent;
  const reached = game.node.path().findLast((node) => assessments.has(node));
  const current = reached ? nodes.indexOf(reached) + 1 : 0;
  const chart = advantageChart({
    ...CHART,
    points,
    current,
    players: record.players,
    bigLoss: scale.bigLoss,
  });
  const jump = ({ currentTarget, clientX }: MouseEvent) => {
    if (!(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    game.goTo(nodes[Math.round(((clientX - left) / width) * nodes.length) - 1] ?? study.root);
  };
  const mistakes = count(points.filter(({ isBigMistake }) => isBigMistake).length, 'big mistake');
  const deepen = html`<button class="link" @click=${() => game.run(() => judging.deepenGame())}>
    Judge the game deeper
  </button>`;
  // `Markup` has already escaped the players' names.
  return html`<section class="story" aria-label="Analysis">
    ${before ? html`<button class="link" @click=${() => game.goTo(before)}>${sentence}</button>` : html`<p>${sentence}</p>`}
    <div class="chart" @click=${jump}>${unsafeHTML(chart.source)}</div>
    <p class="aside">
      ${mistakes}. ${methodText(scale, points)}
      ${progress ?? (judging.canDeepenGame ? deepen : nothing)}
    </p>
  </section>`;
}

export function renderUnseen({ study, state, sparring }: OpenGame): unknown {
  const { game } = study.rules;
  const tiles =
    sparring && game.turn(state) !== sparring.side ? undefined : study.rules.unseen?.(state);
  if (!tiles) return nothing;
  return html`<section class="unseen-tiles" aria-label="Unseen">
    <small>${tiles.length} unseen</small> <code>${tilesText(tiles)}</code>
  </section>`;
}
