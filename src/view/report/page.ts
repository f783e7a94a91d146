import { titleOf } from '../../records/format.js';
import type { Assessment } from '../../records/hindsight.js';
import { dropOf, type WeighedMove } from '../../records/opinion.js';
import { previewOf, previewOfText } from '../../records/preview.js';
import type { Study } from '../../records/study.js';
import { variationsOf, type MoveNode } from '../../records/tree.js';
import {
  candidateText,
  costText,
  methodText,
  moveLabel,
  nameWithin,
  resultText,
  tilesText,
  turningPointText,
  valueText,
} from '../../records/wording.js';
import { boardImage, boardImageStyle } from './board-image.js';
import { advantageChart } from './chart.js';
import { markup, type Markup } from './markup.js';
import { columnsOf, type Report } from './table.js';

const [PLAYED, BEST] = ['#d9382c', '#0b7a3b'];
/** A board is some tens of kilobytes, and a record may hold thousands of mistakes. */
const MOST_DRAWN = 40;
const STYLE = markup`
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
  main > svg, figure > svg { display: block; width: 100%; }
  section { margin-bottom: 2rem; }
  .boards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); }
  figure { margin: 0; }
  .wide { overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: .25rem .5rem; text-align: left; border-top: 1px solid #8884; }
  .figure { text-align: right; }
  .big { background: #d9382c22; font-weight: 600; }
  .said td { padding-left: 2rem; border: 0; }`;

/** The analysis of a game as one page that loads nothing and runs nothing. */
export function analysisPage(report: Report): string {
  const { record, study, excuse } = report;
  const { event, date, fault } = record;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${titleOf(record)}</title>
<style>${STYLE}${boardImageStyle}</style>
</head>
<body>
<main>
<h1>${titleOf(record)}</h1>
<p>${[event, date, resultText(record)].filter(Boolean).join(' · ')}</p>
${fault && markup`<p class="big">Refused at line ${fault.line}: ${fault.message}</p>`}
<p>${oneLine(study.root.comment)}</p>
${excuse === undefined ? verdicts(report) : markup`<p><b>${excuse}</b></p>`}
<h2>Every move</h2>
<div class="wide">${movesTable(report)}</div>
</main>
</body>
</html>
`.source;
}

function verdicts(report: Report): Markup {
  const { record, study, assessments } = report;
  const mistakes = [...assessments].filter(([, each]) => each.isBigMistake || each.isTurningPoint);
  const weightOf = ({ isTurningPoint, opinion }: Assessment) =>
    Number(isTurningPoint) + dropOf(opinion);
  const worst = mistakes.toSorted(([, one], [, other]) => weightOf(other) - weightOf(one));
  const drawn = new Set(worst.slice(0, MOST_DRAWN));
  return markup`<p><b>${turningPointText(study, record, report)}</b></p>
${advantageChart({ facts: record, analysis: report })}
<p>${methodText(report)}</p>
<h2>Big mistakes</h2>
<p>${mistakes.length === 0 ? 'The judge found none.' : 'Each board is the position before the move. The move played is red, and the best green.'}</p>
${mistakes.length > drawn.size && markup`<p>These are the worst ${drawn.size} of ${mistakes.length}. The table marks them all.</p>`}
${mistakes.filter((mistake) => drawn.has(mistake)).map(([node, assessment]) => mistakeSection(report, node, assessment))}`;
}

function mistakeSection({ record, study, scale }: Report, node: MoveNode, assessment: Assessment) {
  const { candidates = [], played } = assessment.opinion ?? {};
  const { before, move, player, rack, text } = study.stepAt(node);
  const label = moveLabel(study, node);
  const best = candidates[0]?.move ?? '';
  const playedMark = { ...previewOf(study, before, move), color: PLAYED };
  const bestMark = { ...previewOfText(study, before, best), color: BEST };
  const board = (caption: string, ...marks: (typeof bestMark)[]) =>
    markup`<figure>${boardImage(study.sceneOf(before, node.parent), `Before ${label}. ${caption}`, marks)}<figcaption>${caption}</figcaption></figure>`;
  // Two words laid on one board could hide each other's letters.
  const boards =
    playedMark.ghosts.length > 1 || bestMark.ghosts.length > 1
      ? [board(`Played: ${text}`, playedMark), board(`Best: ${best}`, bestMark)]
      : board(`Played: ${text}. Best: ${best}`, playedMark, bestMark);
  const rivals = candidates.filter((candidate) => candidate.move !== played?.move);
  const row = (candidate: WeighedMove) =>
    markup`<tr><th>${candidate.move}${candidate === played && ' (played)'}</th>
      <td class="figure">${valueText(candidate.value, scale.decided)}</td><td>${candidateText(candidate)}</td></tr>`;
  const unseen = study.rules.unseen?.(before);
  return markup`<section>
    <h3>${label} by ${nameWithin(record, player)}${assessment.isTurningPoint && ': the turning point'}</h3>
    <p>It cost ${costText(assessment.opinion)}.</p>
    <div class="boards">${boards}</div>
    ${rack && markup`<p>Rack: ${rack}</p>`}
    ${unseen && markup`<p>${unseen.length} unseen: ${tilesText(unseen)}</p>`}
    <table><tr><th>Move</th><th class="figure">Value</th><th></th></tr>${rivals.map(row)}${played && row(played)}</table>
  </section>`;
}

function movesTable(report: Report): Markup {
  const { study, assessments } = report;
  const columns = columnsOf(report);
  const cell = (isFigure: boolean | undefined) => isFigure && markup` class="figure"`;
  const rows = Array.from(assessments, ([node, { isBigMistake }], index) => {
    const said = [oneLine(node.comment), variationsText(study, node)].filter(Boolean).join(' ');
    return markup`<tr${isBigMistake && markup` class="big"`}>${columns.map(
      ({ cells, isFigure }) => markup`<td${cell(isFigure)}>${cells[index]}</td>`,
    )}</tr>${said && markup`<tr class="said"><td colspan="${columns.length}">${said}</td></tr>`}\n`;
  });
  const titles = columns.map(({ title, isFigure }) => markup`<th${cell(isFigure)}>${title}</th>`);
  return markup`<table><tr>${titles}</tr>\n${rows}</table>`;
}

function variationsText(study: Study, node: MoveNode): string {
  const items = variationsOf(node);
  const words = items.map((item, index) => {
    if (typeof item === 'string') return item === 'open' ? ' (' : ')';
    const previous = items[index - 1];
    const label = moveLabel(
      study,
      item,
      typeof previous === 'string' || Boolean(previous?.comment),
    );
    const text = [oneLine(item.commentBefore), label, oneLine(item.comment)]
      .filter(Boolean)
      .join(' ');
    return previous === 'open' ? text : ` ${text}`;
  });
  return words.join('').trim();
}

function oneLine(text = ''): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Whether `text` is a page that this release or an earlier one wrote. */
export function isAnalysisPage(text: string): boolean {
  const marks = [
    `content="default-src 'none'; style-src 'unsafe-inline'"`,
    '\n<h2>Every move</h2>\n',
  ];
  return text.startsWith('<!doctype html>\n') && marks.every((mark) => text.includes(mark));
}
