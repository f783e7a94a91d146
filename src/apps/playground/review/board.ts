/** The board at the reader's place, with what is drawn on it and what is said under it. */
import { html, type TemplateResult } from 'lit';
import type { Scene } from '../../../core/board/scene.js';
import { isRefusal } from '../../../core/game/refusal.js';
import { isBlamed } from '../../../records/opinion.js';
import { previewOf, previewOfText, type Preview } from '../../../records/preview.js';
import type { MoveNode } from '../../../records/tree.js';
import {
  costText,
  eventLabel,
  moveLabel,
  nameOf,
  resultText,
  winnersOf,
} from '../../../records/wording.js';
import { moveMeant, promptFor } from '../../../session/gestures.js';
import type { Gesture, MovePrompt } from '../../../session/types.js';
import type { BoardEvents } from '../../../view/element/events.js';
import { GridBoard, type BoardMark } from '../../../view/element/index.js';
import type { OpenGame } from './open-game.js';

const [BEST, PLAYED] = ['#0b8a43', '#d9382c'];
const ARROW_COLORS = new Map([
  ['green', '#15781b'],
  ['red', '#b3261e'],
  ['blue', '#1f5fbf'],
  ['yellow', '#d98a00'],
]);
const CANDIDATES_DRAWN = 3;

export interface BoardChoices {
  readonly flipped: boolean;
  readonly drawing: boolean;
}

interface Drawn extends MovePrompt {
  readonly node: MoveNode;
  readonly viewer: number | undefined;
  readonly scene: Scene;
  readonly lastMove: Preview['squares'];
}

/** The judge redraws the view often, and the board should be told only of what is new. */
let drawn: Drawn | undefined;

export function renderBoard(game: OpenGame, choices: BoardChoices): TemplateResult {
  const { study, node, sparring, state } = game;
  if (drawn?.node !== node || drawn.viewer !== sparring?.side) drawn = draw(game);
  const rules = study.rules.game;
  const make = ({ currentTarget: board }: Event, gesture: Gesture) => {
    const move = moveMeant(rules, state, gesture);
    const refusal = isRefusal(move) ? move : rules.check(state, move);
    if (refusal?.choices && board instanceof GridBoard) board.choices = refusal.choices;
    else if (refusal) game.refuse(refusal);
    else game.play(rules.formatMove(state, move));
  };
  type On<Type extends keyof BoardEvents> = CustomEvent<BoardEvents[Type]>;
  const ownMarks = (node.arrows ?? []).map(({ squares, color = 'green' }): BoardMark => ({
    squares,
    shape: squares.length > 1 ? 'arrow' : 'outline',
    color: ARROW_COLORS.get(color) ?? ARROW_COLORS.get('green'),
  }));
  return html`<grid-board
    drawable
    .drawing=${choices.drawing}
    .hideHints=${!sparring}
    .readonly=${game.isBotsTurn}
    .flipped=${choices.flipped && drawn.scene.bottom !== undefined}
    .scene=${drawn.scene}
    .paths=${drawn.paths}
    .buttons=${drawn.buttons}
    .lastMove=${drawn.lastMove}
    .marks=${[...judgesMarks(game), ...ownMarks]}
    .refusal=${game.refusal ?? game.faultHere}
    .message=${sentencesFor(game)}
    @grid-move=${(event: On<'grid-move'>) => make(event, { type: 'path', ...event.detail })}
    @grid-transfers=${(event: On<'grid-transfers'>) => make(event, { type: 'transfers', ...event.detail })}
    @grid-button=${({ detail }: On<'grid-button'>) => game.play(detail.text)}
    @grid-arrow=${({ detail }: On<'grid-arrow'>) => game.toggleArrow(detail.squares)}
  ></grid-board>`;
}

function draw({ study, node, sparring, state, record }: OpenGame): Drawn {
  const { game } = study.rules;
  const { before, move } = study.stepAt(node);
  const plain = sparring ? game.scene(state, sparring.side) : study.sceneOf(state, node);
  const viewer = sparring?.side ?? game.turn(state);
  const turn = game.outcome(state) ? undefined : game.turn(state);
  const panels = plain.panels?.map((panel, player) => {
    return { ...panel, name: nameOf(record, player), active: player === turn };
  });
  return {
    ...promptFor(game, state, plain),
    node,
    viewer: sparring?.side,
    scene: { ...plain, panels },
    lastMove: move === undefined ? [] : previewOf(study, before, move, viewer).squares,
  };
}

/** Arrows can share a board. Words would hide each other's letters, so only one is laid. */
function judgesMarks({ study, node, state, picked, judging }: OpenGame): BoardMark[] {
  const opinion = judging.opinionHere;
  if (!opinion || study.stepAt(node).refusal) return [];
  const { candidates, played } = opinion;
  const [next] = node.children;
  const position = played && next ? study.stepAt(next).before : state;
  const isCostly = isBlamed(opinion);
  const markOf = (move: string): BoardMark => {
    const { squares, ghosts } = previewOfText(study, position, move);
    const rank = candidates.findIndex((candidate) => candidate.move === move) + 1;
    return {
      squares,
      ghosts,
      shape: ghosts.length > 0 || squares.length < 2 ? 'outline' : 'arrow',
      color: isCostly && move === played?.move ? PLAYED : BEST,
      dashed: rank !== 1 && move !== picked,
      label: rank > 0 && ghosts.length < 2 ? String(rank) : undefined,
    };
  };
  if (picked !== undefined) return [markOf(picked)];
  const moves = candidates.slice(0, CANDIDATES_DRAWN).map(({ move }) => move);
  const marks = [...new Set(isCostly && played ? [...moves, played.move] : moves)].map(markOf);
  return marks.some(({ ghosts = [] }) => ghosts.length > 1) ? marks.slice(0, 1) : marks;
}

function sentencesFor(game: OpenGame): string {
  const { study, node, state, record, sparring, judging } = game;
  const { move, player, score, text } = study.stepAt(node);
  const rules = study.rules.game;
  const name = nameOf(sparring ? rules : record, player);
  const sentences: (string | false)[] = [];
  if (move !== undefined) {
    const isSecret = sparring && player !== sparring.side;
    const told = isSecret && rules.publicText?.(study.stepAt(node).before, move);
    sentences.push(
      `${name} played ${told || moveLabel(study, node)}${score ? ` for ${score}` : ''}.`,
    );
  } else if (text !== '') sentences.push(`${name && `${name}: `}${eventLabel(study, node)}.`);

  const opinion = judging.opinionOf(node);
  if (isBlamed(opinion))
    sentences.push(`That cost ${costText(opinion)}: ${opinion?.candidates[0]?.move} was better.`);

  const mover = nameOf(sparring ? rules : record, rules.turn(state));
  const doing = game.isBotsTurn ? 'is thinking…' : 'to move.';
  const toMove = mover === 'You' ? 'Your turn.' : `${mover} ${doing}`;
  const ending =
    !sparring &&
    winnersOf(record) !== undefined &&
    game.isWherePlayEnded(node) &&
    `${resultText(record)}.`;
  sentences.push(rules.outcome(state)?.message ?? (ending || (!game.eventAhead && toMove)));
  return sentences.filter(Boolean).join(' ');
}
