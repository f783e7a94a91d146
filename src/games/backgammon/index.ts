import { at, boardGame, count, defineGame, diceRolls } from '../../index.js';
import { quote, refuse, squareBoard } from '../../index.js';
import type { DiceRoll, Position, Refusal, SceneExtras } from '../../index.js';

/** A position in backgammon. */
export interface BackgammonState {
  /** Each player's checkers on each point by their own count: 25 is the bar, and 0 is off. */
  readonly men: readonly (readonly number[])[];
  readonly turn: number;
  /** The numbers that the last roll gave, and those left to play. With none left, the dice fall. */
  readonly roll: readonly number[];
  readonly dice: readonly number[];
}

/** One checker moved by one die, by the mover's count. */
export type Step = readonly [from: number, to: number];

/** The steps of a turn, with none for a pass. */
export type Play = readonly Step[];

/** What a player does, or what the dice do. */
export type BackgammonMove = Play | DiceRoll;

type State = BackgammonState;

const [OFF, BAR] = [0, 25];
const players = ['White', 'Black'];
const POINTS = Array.from({ length: 26 }, (_, point) => point);
const START = POINTS.map((point) => ({ 6: 5, 8: 3, 13: 5, 24: 2 })[point] ?? 0);
const [WHITE = [], BLACK = []] = [0, 1].map((player) =>
  POINTS.map((n) => Array<number>(n).fill(player)),
);
const WORDS: Record<string, string> = { bar: '25', off: '0' };
const RUN = /^(1?\d|2[0-5])([/-](1?\d|2[0-5]))+ ?(\([1-4]\))?$/;
const ROLLS = diceRolls(2);
// Each player throws one die, White's first, and the higher plays them both.
const OPENINGS = ROLLS.filter(({ weight }) => weight > 1).flatMap(({ move: { roll } }) =>
  [roll, roll.toReversed()].map((order) => ({ move: { roll: order }, weight: 1 })),
);

/** White bears off at the bottom right, and Black above it. The bar is column 6. */
function positionOf(point: number, player: number): Position {
  const along = point > 12 ? point - 13 : 12 - point;
  const col = point === BAR ? 6 : along + Number(along > 5);
  return at(point > 12 ? player : 1 - player, col);
}
const board = squareBoard(2, 14, { layout: 'points', rowLabels: [], colLabels: [], stacks: true });
const CELLS = [0, 1].map((side) =>
  POINTS.map((point) => board.cellAt(positionOf(point, side)) ?? 0),
);
const pointAt = (cell = -1, player: number) => CELLS[player]?.indexOf(cell) ?? -1;
const POINTS_AT = board.cells.map((cell) => [pointAt(cell, 0), pointAt(cell, 1)] as const);
const nameOf = (point: number) => (point === BAR ? 'bar' : point === OFF ? 'off' : String(point));
const mine = ({ men, turn }: State, point: number) => men[turn]?.[point] ?? 0;
const theirs = ({ men, turn }: State, point: number) =>
  point && (men[1 - turn]?.[BAR - point] ?? 0);
const hitsOf = (state: State, play: Play) => [
  ...new Set(play.map(([, to]) => to).filter((to) => theirs(state, to))),
];
const rearmost = ({ men, turn }: State) => men[turn]?.findLastIndex((number) => number > 0) ?? OFF;

/** Every step that one of the dice allows, from no point above `highest`. */
function stepsOf(state: State, highest = BAR): Step[] {
  const steps: Step[] = [];
  const last = rearmost(state);
  for (const die of state.dice[0] === state.dice[1] ? state.dice.slice(0, 1) : state.dice) {
    for (let from = Math.min(last, highest); from >= (last === BAR ? BAR : 1); from--) {
      if (!mine(state, from)) continue;
      const isOpen =
        from > die ? theirs(state, from - die) < 2 : last <= 6 && (from === die || from === last);
      if (isOpen) steps.push([from, Math.max(OFF, from - die)]);
    }
  }
  return steps;
}

function after(state: State, [from, to]: Step): State {
  const { men, turn, roll, dice } = state;
  const [own = [], other = []] = [men[turn]?.slice(), men[1 - turn]];
  [own[from], own[to]] = [mine(state, from) - 1, mine(state, to) + 1];
  const hit = theirs(state, to) ? other.with(BAR - to, 0).with(BAR, (other[BAR] ?? 0) + 1) : other;
  const die = dice.includes(from - to) ? from - to : Math.max(...dice);
  const left = own[OFF] === 15 ? [] : dice.toSpliced(dice.indexOf(die), 1);
  return { men: turn ? [hit, own] : [own, hit], turn, roll, dice: left };
}

/**
 * The plays that waste the fewest pips of the roll, which is the rule that both dice must be played,
 * or else the higher. Any play can be made from the rear forward, so no other order is tried.
 */
function playsOf(start: State) {
  const plays = new Map<string, Play>();
  let wasted = Infinity;
  const search = (end: State, play: Play) => {
    for (const step of stepsOf(end, play.at(-1)?.[0])) search(after(end, step), [...play, step]);
    const left = end.dice.reduce((sum, die) => sum + die, 0);
    if (left > wasted) return;
    if (left < wasted) plays.clear();
    wasted = left;
    const key = String.fromCharCode(...(end.men[0] ?? []), ...(end.men[1] ?? []));
    if (!plays.has(key)) plays.set(key, play);
  };
  search(start, []);
  return { plays: [...plays.values()], wasted };
}

/** The steps that leave the rest of the roll as playable as it can be, or else a pass. */
function firstSteps(state: State): Play[] {
  const { wasted } = playsOf(state);
  const steps = stepsOf(state).filter((step) => playsOf(after(state, step)).wasted === wasted);
  return steps.length > 0
    ? [...new Map(steps.map((step) => [step.join(), [step]])).values()]
    : [[]];
}

function formatMove(state: State, move: BackgammonMove): string {
  if ('roll' in move) return move.roll.join('-');
  const hits = new Set(hitsOf(state, move));
  const steps = move.map(
    ([from, to]) => `${nameOf(from)}/${nameOf(to)}${hits.delete(to) ? '*' : ''}`,
  );
  return steps.join(' ') || 'pass';
}

/** Reads `24/18 13/11`, `24/13`, `13/7*` and `8/5(2)`, in any order. */
function parseMove(state: State, text: string): Play | Refusal {
  const plain = text.toLowerCase().replace(/bar|off|\*|^\s*pass\s*$/g, (word) => WORDS[word] ?? '');
  const runs = plain.match(/[^\s,(]+( ?\(\d\))?|\(/g) ?? [];
  if (!text.trim() || !runs.every((run) => RUN.test(run))) {
    return refuse('bad-notation', `${quote(text)} is not a play. Write one like 24/18 13/11.`);
  }
  const steps = runs.flatMap((run) => {
    const [route = '', times = 1] = run.split(/[()]/);
    const stops = route.split(/[/-]/).map(Number);
    const once = stops.slice(1).map((to, index): Step => [stops[index] ?? to, to]);
    return Array.from({ length: Number(times) }, () => once).flat();
  });
  return playMeant(state, steps);
}

/** The legal play that leaves the checkers where `given` does. It hits on its way only if it must. */
function playMeant(state: State, given: Play): Play | Refusal {
  const endOf = (play: Play) => play.reduce(after, state).men[state.turn]?.join();
  const isAlike = (play: Play) =>
    endOf(play) === endOf(given) &&
    hitsOf(state, given).every((to) => hitsOf(state, play).includes(to));
  // A point that is named must be one that the dice lead to, or another route would pass for it.
  const [one = 0, other = 0] = state.dice;
  const reaches = one === other ? [one, 2 * one, 3 * one, 4 * one] : [one, other, one + other];
  if (given.some(([from, to]) => to >= from || (to && !reaches.includes(from - to)))) return given;
  const step = given.length < 2 && firstSteps(state).find(isAlike);
  const alike = playsOf(state).plays.filter(isAlike);
  const fewest = Math.min(...alike.map((play) => hitsOf(state, play).length));
  const plays = step ? [step] : alike.filter((play) => hitsOf(state, play).length === fewest);
  const texts = plays.map((play) => formatMove(state, play));
  return plays.length > 1
    ? refuse('ambiguous-move', `Say which: ${texts.join(' or ')}.`)
    : (plays[0] ?? given);
}

function whyNot(start: State, move: BackgammonMove): Refusal {
  if ('roll' in move) return refuse('must-move', 'Nobody chooses what the dice show.');
  let state = start;
  for (const [from, to] of move) {
    if (!state.dice.length) return refuse('too-far', 'That is more steps than the dice give you.');
    if (to >= from) return refuse('backward', 'Checkers move only toward home, from 24 down to 1.');
    if (from < BAR && mine(state, BAR)) return refuse('on-the-bar', 'Enter from the bar first.');
    if (!mine(state, from))
      return refuse('empty-square', `You have no checker on ${nameOf(from)}.`);
    if (theirs(state, to) > 1) return refuse('blocked', `Two or more checkers hold point ${to}.`);
    if (!to && rearmost(state) > 6) return refuse('not-home', 'Bear off once all yours are home.');
    const message = `${nameOf(from)}/${nameOf(to)} fits no die of ${state.dice.join('-')}, and no whole play.`;
    if (!stepsOf(state).some((step) => step[0] === from && step[1] === to))
      return refuse('wrong-distance', message);
    state = after(state, [from, to]);
  }
  const example = formatMove(start, playsOf(start).plays[0] ?? []);
  return refuse('unplayed-dice', `Play every die you can, or else the higher, as in ${example}.`);
}

function apply(state: State, move: BackgammonMove): State {
  if (!('roll' in move)) {
    const end = move.reduce(after, state);
    return stepsOf(end).length > 0 ? end : { ...end, turn: 1 - end.turn, dice: [] };
  }
  const [one = 0, other = 0] = move.roll;
  const turn = state.roll.length > 0 ? state.turn : Number(other > one);
  const dice = one === other ? [one, one, one, one] : move.roll;
  return { men: state.men, turn, roll: dice, dice };
}

function describeMove(state: State, move: BackgammonMove) {
  const text = formatMove(state, move);
  if ('roll' in move) return `${players[apply(state, move).turn]} rolls ${text}.`;
  const message = `${players[state.turn]} ${move.length > 0 ? `plays ${text}` : 'cannot move'}.`;
  return { message, details: { roll: state.roll.slice(0, 2).join('-') } };
}

function outcome(loser: State) {
  const winner = 1 - loser.turn;
  if (loser.men[winner]?.[OFF] !== 15) return undefined;
  const points = mine(loser, OFF) > 0 ? 1 : rearmost(loser) > 18 ? 3 : 2;
  const reason = ['single', 'gammon', 'backgammon'][points - 1];
  const message = `${players[winner]} wins${points > 1 ? ` a ${reason}, for ${points} points` : ''}.`;
  return { winner, reason, message, scores: [0, 0].with(winner, points) };
}

/** Points are numbered as the viewer counts them. */
function scene({ men, turn, roll, dice }: State, viewer = turn): SceneExtras {
  const isUsed = (value: number, index: number) =>
    roll.length > 2 ? index >= dice.length : !dice.includes(value);
  const pips = men.map((counts) => counts.reduce((sum, height, point) => sum + height * point, 0));
  return {
    bottom: 0,
    notes: pips.map((left) => count(left, 'pip')),
    dice: roll.map((value, index) => ({
      value,
      used: isUsed(value, index),
      color: players[turn]?.toLowerCase(),
    })),
    square(cell) {
      const point = pointAt(cell, viewer);
      if (point < 0)
        return { name: `${players[1 - viewer]}'s ${nameOf(pointAt(cell, 1 - viewer))}` };
      const [name, shade] = [nameOf(point), (point + viewer) % 2 ? 'dark' : 'light'] as const;
      return point === BAR || point === OFF ? { name } : { name, label: name, shade };
    },
  };
}

/** A single game of backgammon, with gammons and no doubling cube. */
export function backgammon() {
  return boardGame<State, BackgammonMove>({
    name: 'backgammon',
    players,
    board,
    pieces: { type: 'checker' },
    start: () => ({ men: [START, START], turn: 0, roll: [], dice: [] }),
    chances: (state) =>
      state.dice.length || outcome(state) ? undefined : state.roll.length ? ROLLS : OPENINGS,
    legalMoves: (state) => playsOf(state).plays,
    steps: firstSteps,
    whyNot,
    apply,
    outcome,
    formatMove,
    parseMove,
    describeMove,
    pathOf: ({ turn }, move) =>
      'roll' in move ? [] : move.flat().map((point) => positionOf(point, turn)),
    moveFromPath(state, path) {
      const [from = -1, to = -1] = path.map((place) => pointAt(board.cellAt(place), state.turn));
      if (from >= 0 && to >= 0 && path.length === 2) return playMeant(state, [[from, to]]);
      return refuse('illegal-move', 'Move one of your checkers to a point, or off.');
    },
    contents: ({ men: [white = [], black = []] }) =>
      POINTS_AT.map(
        ([one, other]) => (black[other] ? BLACK[black[other]] : WHITE[white[one] ?? 0]) ?? [],
      ),
    scene,
  });
}

export default defineGame({
  name: 'backgammon',
  title: 'Backgammon',
  summary: 'Race fifteen checkers home with two dice',
  howToPlay: [
    'Move a checker for each die, from your point 24 toward 1. A double is played four times. You must play every die that you can, or else the higher.',
    'You cannot land where two or more of the other colour stand. A lone checker is hit, and must enter again from the bar before any other moves.',
    'Once all of yours are on points 1 to 6, bear them off. The first to finish wins: twice over if the loser has borne off none, and three times if one is also on the bar or in your home.',
  ],
  create: backgammon,
  trained: new URL('../weights/backgammon.bot', import.meta.url),
  notationHelp: 'Type a play, such as 24/18 13/11, bar/22, 6/off or 8/5(2), or pass.',
});
