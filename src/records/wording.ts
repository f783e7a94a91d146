/** The words for a game and its analysis, which the terminal, the report and the page share. */
import type { Player } from '../core/game/rules.js';
import { capitalise, count, listOf } from '../core/text/wording.js';
import type { Analysis } from './analysis.js';
import type { RecordFacts } from './format.js';
import { BIG_DROP, lossOf, type Opinion, type Scale, type WeighedMove } from './opinion.js';
import { isNumbered, type NumberedStep, type Study, type StudyRules } from './study.js';
import type { MoveNode } from './tree.js';

const MOVE_GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!', '□'];
const POSITION_GLYPHS = new Map([
  [10, '='],
  [13, '∞'],
  [14, '+='],
  [15, '=+'],
  [16, '±'],
  [17, '∓'],
  [18, '+−'],
  [19, '−+'],
]);

/** `12.`, or `12…` for a reply. Within a line, a reply or a further step of a turn has none. */
export function numberLabel(
  { numbering }: Pick<StudyRules<unknown, unknown>, 'numbering'>,
  step: NumberedStep,
  opensLine = true,
): string {
  if (!isNumbered(step) || (step.continues && !opensLine)) return '';
  const { number, player } = step;
  if (numbering !== 'pairs' || player === 0) return `${number}.`;
  return opensLine ? `${number}…` : '';
}

/** A node as a player would quote it: `11… 30-26?`. */
export function moveLabel(study: Study, node: MoveNode, opensLine = true): string {
  const step = study.stepAt(node);
  const text = step.text || (node.setup === undefined ? '' : 'New position');
  const glyphs = (node.glyphs ?? []).map(
    (glyph) => MOVE_GLYPHS[glyph] ?? ` ${POSITION_GLYPHS.get(glyph) ?? `$${glyph}`}`,
  );
  return `${numberLabel(study.rules, step, opensLine)} ${text}${glyphs.join('')}`.trim();
}

/** `+24`, `−24` or `0`. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

/** A value, or the word for it where it stands for a decided game. */
export function valueText(value: number, decided = Infinity): string {
  if (Math.abs(value) < decided) return signed(value);
  return value > 0 ? 'wins' : 'loses';
}

export function nameOf({ players }: Pick<RecordFacts, 'players'>, player?: Player): string {
  return player === undefined ? '' : (players[player] ?? `Player ${player + 1}`);
}

/** A name in the middle of a sentence, where a game from Play has "you". */
export function nameWithin(facts: Pick<RecordFacts, 'players'>, player?: Player): string {
  return nameOf(facts, player).replace(/^You$/, 'you');
}

/** Who won: nobody in a draw, and `undefined` where the record has no result. */
export function winnersOf({ winner, winners }: RecordFacts): readonly Player[] | undefined {
  return winners ?? (winner === 'draw' ? [] : winner === undefined ? undefined : [winner]);
}

/** `1-0, Player A won`, with the places where there are more than two. */
export function resultText(facts: RecordFacts): string {
  const { result, winner, ranks = [], players } = facts;
  const names = winnersOf(facts)?.map((player) => nameWithin(facts, player));
  const nobody = winner === 'draw' ? 'a draw' : players.length > 1 ? 'everyone lost' : 'lost';
  const meaning = names && (names.length > 0 ? `${listOf(names)} won` : nobody);
  const isPlain = !result && (names?.length === 0 || names?.[0] === 'you');
  const text = [result, isPlain && meaning ? capitalise(meaning) : meaning].filter(Boolean);
  if (new Set(ranks).size <= 2) return text.join(', ') || 'No result';
  const places = ranks
    .map((rank, player) => ({ rank, name: nameOf(facts, player) }))
    .toSorted((one, other) => one.rank - other.rank);
  return `${text.join(', ')}. Places: ${places.map(({ rank, name }) => `${rank} ${name}`).join(', ')}`;
}

/** The players of one side: `North and South`. */
export function sideName(facts: RecordFacts, { sides }: Scale, side: number): string {
  return listOf(sides.flatMap((own, player) => (own === side ? nameOf(facts, player) : [])));
}

/** How far a judge looked, over one position or several: `8 to 12 plies`. */
export function depthText(depths: readonly number[]): string {
  const sorted = depths.toSorted((one, other) => one - other);
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  return `${least < most ? `${least} to ` : ''}${count(most, 'ply', 'plies')}`;
}

/** Tiles with each kind run together: `AAA B EEEE`. */
export function tilesText(tiles: readonly string[]): string {
  return tiles.map((tile, at) => (at > 0 && tile !== tiles[at - 1] ? ` ${tile}` : tile)).join('');
}

/** Names the turning point, or says that there was none. */
export function turningPointText(study: Study, facts: RecordFacts, analysis: Analysis): string {
  const assessments = [...analysis.assessments];
  for (const [node, { isTurningPoint, opinion }] of assessments) {
    if (!isTurningPoint) continue;
    const name = nameWithin(facts, study.stepAt(node).player);
    return `The turning point was ${moveLabel(study, node)} by ${name}, where ${opinion?.candidates[0]?.move} was better.`;
  }
  return 'The judge found no single move that decided the game.';
}

/** What a move that is blamed threw away: `230, and chances fell from 62% to 31%`. */
export function costText(opinion: Opinion | undefined): string {
  const [from, to] = [opinion?.candidates[0], opinion?.played].map((move) =>
    Math.round(100 * (move?.chances ?? 0)),
  );
  return `${lossOf(opinion)}, and winning chances fell from ${from}% to ${to}%`;
}

/** Who judged, what the figures mean, and how far the judge looked. */
export function methodText({ scale, assessments }: Analysis): string {
  const all = [...assessments.values()];
  // Once a game is decided, an engine runs on to any depth, which says nothing of how far it sees.
  const isOpen = (value = 0) => Math.abs(value) < (scale.decided ?? Infinity);
  const depths = all.flatMap(
    ({ opinion }) => (isOpen(opinion?.candidates[0]?.value) && opinion?.depth) || [],
  );
  const ahead = depths.some((depth) => depth > 1) ? `, looking ${depthText(depths)} ahead` : '';
  const unjudged = all.filter(({ isUnjudged }) => isUnjudged).length;
  return [
    `Judged by ${scale.name ?? 'the built-in engine'}${ahead}.`,
    `Values are in ${scale.unit}, and a big mistake costs ${100 * BIG_DROP} points of winning chances or more.`,
    unjudged > 0 && `${count(unjudged, 'move')} could not be judged.`,
    scale.caveat,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What to do for verdicts, in the terms of the command or the page. Each ends a sentence. */
export interface Remedies {
  /** Left out for a game that speaks to no engines. */
  readonly engine?: string;
  readonly deeper: string;
}

/** Why there are no verdicts and how to get them, or `undefined` if there are some. */
export function noVerdictsText(analysis: Analysis, remedies: Remedies): string | undefined {
  const { noVerdicts, scale } = analysis;
  const judge = capitalise(scale.name ?? 'the built-in engine');
  const advice = (remedy?: string) => (remedy ? ` For verdicts, ${remedy}` : '');
  if (noVerdicts === 'cannot-tell') return `${scale.cannotTell}${advice(remedies.engine)}`;
  if (noVerdicts === 'unsteady')
    return `${judge} contradicts itself too often to judge this game.${advice(remedies.deeper)}`;
  if (noVerdicts === 'no-choices') return 'No move can be judged, since nobody had a choice.';
  const cause = scale.caveat ?? 'The record does not give all that its players knew.';
  return noVerdicts && `No move can be judged. ${cause}`;
}

/** What a candidate comes to besides its value: its score and leave, or else its line. */
export function candidateText({ score, leave, line, numberedLine }: WeighedMove): string {
  const parts = [
    score !== undefined && `scores ${score}`,
    leave !== undefined && `keeps ${leave || 'nothing'}`,
  ];
  return parts.filter(Boolean).join(', ') || (line.length > 1 ? numberedLine : '');
}

/** A node with its score, where it is an event that nobody chose: `TILAX withdrawn, −24`. */
export function eventLabel(study: Study, node: MoveNode): string {
  const { move, score } = study.stepAt(node);
  const label = moveLabel(study, node);
  return move === undefined && score !== undefined ? `${label}, ${signed(score)}` : label;
}
