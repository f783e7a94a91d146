/** What is said of a game as a whole. */
import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { titleOf } from '../../../records/format.js';
import {
  methodText,
  noVerdictsText,
  resultText,
  tilesText,
  turningPointText,
} from '../../../records/wording.js';
import { advantageChart } from '../../../view/report/chart.js';
import { count } from '../../../core/text/wording.js';
import { describeProblem } from '../shell/problem.js';
import type { ListedGame } from './game-list.js';
import type { OpenGame } from './open-game.js';

const CHART = { width: 320, height: 110 };

export function renderFacts(record: ListedGame, file: string, game?: OpenGame): TemplateResult {
  const { event, date, check } = record;
  const { fault, warnings = [] } = check ?? {};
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
  const { study, record, judging, file } = game;
  const { analysis, scale, progress } = judging;
  const deepen = html`<button class="link" @click=${() => game.run(() => judging.deepenGame())}>
    Judge the game deeper
  </button>`;
  const more = progress ?? (judging.canDeepenGame ? deepen : nothing);
  const [protocol] = Object.keys(file.definition.engines ?? {});
  const remedies = {
    engine: protocol && `run gridwright serve --engine ${protocol}:COMMAND with an engine.`,
    deeper: 'give it more time, or give the game a trained bot.',
  };
  const excuse = analysis && noVerdictsText(analysis, remedies);
  if (excuse !== undefined)
    return html`<p class="aside">
      ${excuse} ${analysis?.noVerdicts === 'unsteady' ? more : nothing}
    </p>`;
  if (!analysis || analysis.assessments.size === 0) {
    // The candidates are shown already, so their judge, their unit and any caveat must be.
    const method = scale && methodText({ scale, assessments: new Map() });
    return method || progress ? html`<p class="aside">${method} ${progress}</p>` : nothing;
  }

  const { assessments } = analysis;
  const [nodes, points] = [[...assessments.keys()], [...assessments.values()]];
  const sentence = turningPointText(study, record, analysis);
  const before = nodes[points.findIndex(({ isTurningPoint }) => isTurningPoint)]?.parent;
  const reached = game.node.path().findLast((node) => assessments.has(node));
  const current = reached ? nodes.indexOf(reached) + 1 : 0;
  const chart = advantageChart({ ...CHART, facts: record, analysis, current });
  const jump = ({ currentTarget, clientX }: MouseEvent) => {
    if (!(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    game.goTo(nodes[Math.round(((clientX - left) / width) * nodes.length) - 1] ?? study.root);
  };
  const mistakes = count(points.filter(({ isBigMistake }) => isBigMistake).length, 'big mistake');
  // `Markup` has already escaped the players' names.
  return html`<section class="story" aria-label="Analysis">
    ${before ? html`<button class="link" @click=${() => game.goTo(before)}>${sentence}</button>` : html`<p>${sentence}</p>`}
    <div class="chart" @click=${jump}>${unsafeHTML(chart.source)}</div>
    <p class="aside">${mistakes}. ${methodText(analysis)} ${more}</p>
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
