/** The words for a game and its analysis, which the terminal, the report and the page share. */
import type { Player } from '../core/game/rules.js';
import { count } from '../core/text/wording.js';
import type { RecordFacts } from './format.js';
import type { Assessment } from './hindsight.js';
import type { Scale, WeighedMove } from './opinion.js';
import type { Step, Study, StudyRules } from './study.js';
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

/** `12.`, or for a reply `12…` where it opens a line and otherwise nothing. */
export function numberLabel(
  { numbering }: Pick<StudyRules<unknown, unknown>, 'numbering'>,
  { number, move, player }: Pick<Step<unknown, unknown>, 'number' | 'move' | 'player'>,
  opensLine = true,
): string {
  if (move === undefined) return '';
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
  // A refused move has no player of its own, but it has its place in the numbering.
  const numbered = step.refusal
    ? { ...step, move: text, player: study.rules.game.turn(step.before) }
    : step;
  return `${numberLabel(study.rules, numbered, opensLine)} ${text}${glyphs.join('')}`.trim();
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

/** `1-0, Player A won`. */
export function resultText(facts: RecordFacts): string {
  const { result, winner } = facts;
  const meaning =
    winner === 'draw'
      ? 'a draw'
      : winner !== undefined && `${(result ? nameWithin : nameOf)(facts, winner)} won`;
  return [result, meaning].filter(Boolean).join(', ') || 'No result';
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
export function turningPointText(
  study: Study,
  facts: RecordFacts,
  assessments: ReadonlyMap<MoveNode, Assessment>,
): string {
  for (const [node, { isTurningPoint, opinion }] of assessments) {
    if (!isTurningPoint) continue;
    const name = nameWithin(facts, study.stepAt(node).player);
    return `The turning point was ${moveLabel(study, node)} by ${name}, where ${opinion?.candidates[0]?.move} was better.`;
  }
  return 'No single move decided the game.';
}

/** What the figures mean, and how far the judge looked. */
export function methodText(scale: Scale, assessments: Iterable<Assessment>): string {
  const depths = Array.from(assessments).flatMap(({ opinion }) => opinion?.depth || []);
  return [
    `Values are in ${scale.unit}, and a big mistake costs ${scale.bigLoss} or more.`,
    depths.length > 0 && `The judge looked ${depthText(depths)} ahead.`,
    scale.caveat,
  ]
    .filter(Boolean)
    .join(' ');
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
