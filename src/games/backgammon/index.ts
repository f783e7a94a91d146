import { at, boardGame, defineGame, quote, refuse, squareBoard } from '../../index.js';
import type { Game, Position, Refusal } from '../../index.js';

/** A position in backgammon. */
export interface BackgammonState {
  /** Each player's checkers on each point by their own count: 25 is the bar, and 0 is off. */
  readonly men: readonly (readonly number[])[];
  readonly turn: number;
  /** The last roll, and the numbers of it that are left to play. With none left, the dice fall. */
  readonly roll: readonly number[];
  readonly dice: readonly number[];
}

/** One checker moved by one die, by the mover's count. */
export type Step = readonly [from: number, to: number];

/** The steps of a play, with none for a pass, or else a roll. */
export type BackgammonMove = readonly Step[] | { readonly roll: readonly number[] };

type State = BackgammonState;

const [OFF, BAR] = [0, 25];
const players = ['White', 'Black'];
const POINTS = Array.from({ length: 26 }, (_, point) => point);
const START = POINTS.map((point) => ({ 6: 5, 8: 3, 13: 5, 24: 2 })[point] ?? 0);
const ROLLS = POINTS.slice(1, 7).flatMap((high) =>
  POINTS.slice(1, high + 1).map((low) => ({
    move: { roll: [high, low] },
    weight: high > low ? 2 : 1,
  })),
);
// Each player throws one die, White's first, and the higher plays them both.
const OPENINGS = ROLLS.filter(({ weight }) => weight > 1)
  .flatMap(({ move: { roll } }) => [roll, roll.toReversed()])
  .map((roll) => ({ move: { roll }, weight: 1 }));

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
const nameOf = (point: number) => (point === BAR ? 'bar' : point === OFF ? 'off' : String(point));
const mine = ({ men, turn }: State, point: number) => men[turn]?.[point] ?? 0;
const theirs = ({ men, turn }: State, point: number) =>
  point && (men[1 - turn]?.[BAR - point] ?? 0);
const rearmost = ({ men, turn }: State) => men[turn]?.findLastIndex((number) => number > 0) ?? OFF;

/** Every step that one of the dice allows, from no point above `highest`. */
function stepsOf(state: State, highest = BAR): Step[] {
  const [steps, last]: [Step[], number] = [[], rearmost(state)];
  for (let from = Math.min(last, highest); from >= (last === BAR ? BAR : 1); from--) {
    for (const die of mine(state, from) > 0 ? new Set(state.dice) : []) {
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
  const plays = new Map<string, { steps: Step[]; end: State }>();
  let wasted = Infinity;
  const search = (end: State, steps: Step[]) => {
    const next = end.dice.length > 0 ? stepsOf(end, steps.at(-1)?.[0]) : [];
    for (const step of next) search(after(end, step), [...steps, step]);
    const left = end.dice.reduce((sum, die) => sum + die, 0);
    if (left > wasted) return;
    if (left < wasted) plays.clear();
    wasted = left;
    const key = String.fromCharCode(...(end.men[0] ?? []), ...(end.men[1] ?? []));
    if (!plays.has(key)) plays.set(key, { steps, end });
  };
  search(start, []);
  return { plays: [...plays.values()], wasted };
}

/** The steps that leave the rest of the roll as playable as it can be. */
function firstSteps(state: State): Step[][] {
  const { wasted } = playsOf(state);
  const steps = stepsOf(state).filter((step) => playsOf(after(state, step)).wasted === wasted);
  return [...new Map(steps.map((step) => [step.join(), [step]])).values()];
}

function format(state: State, move: BackgammonMove): string {
  if ('roll' in move) return move.roll.join('-');
  const hits = (to: number, index: number) =>
    theirs(state, to) === 1 && move.findIndex((step) => step[1] === to) === index;
  return (
    move
      .map(([from, to], index) => `${nameOf(from)}/${nameOf(to)}${hits(to, index) ? '*' : ''}`)
      .join(' ') || 'pass'
  );
}

/** Reads `24/18 13/11`, `24/13`, `13/7*` and `8/5(2)`, in any order, as the legal play that they make. */
function parse(state: State, text: string): BackgammonMove | Refusal {
  const plain = text
    .toLowerCase()
    .replace(/b(ar)?/g, '25')
    .replace(/o(ff)?/g, '0')
    .replaceAll('*', '');
  if (plain.trim() === 'pass') return [];
  const runs = plain.match(/\(\d\)|[^\s,(]+(\s*\(\d\))?/g) ?? [''];
  if (!runs.every((run) => /^(1?\d|2[0-5])([/-](1?\d|2[0-5]))+\s*(\([1-4]\))?$/.test(run))) {
    return refuse('bad-notation', `${quote(text)} is not a play. Write one like 24/18 13/11.`);
  }
  const steps = runs.flatMap((run) => {
    const [route = '', times = '1'] = run.split(/[()]/);
    const stops = route.split(/[/-]/).map(Number);
    const once = stops.slice(1).map((to, index): Step => [stops[index] ?? to, to]);
    return POINTS.slice(0, Number(times)).flatMap(() => once);
  });
  return playMeant(state, steps);
}

/** A long step stands for several. It hits on its way only if there is no way round. */
function playMeant(state: State, typed: readonly Step[]): readonly Step[] | Refusal {
  const balance = (steps: readonly Step[]) =>
    POINTS.map((point) =>
      steps.reduce((sum, [from, to]) => sum + Number(to === point) - Number(from === point), 0),
    ).join();
  const hitsOf = (steps: readonly Step[]) =>
    new Set(steps.map(([, to]) => to).filter((to) => theirs(state, to)));
  const alike = [...playsOf(state).plays.map(({ steps }) => steps), ...firstSteps(state)]
    .filter(
      (steps) => balance(steps) === balance(typed) && steps.length >= Math.min(typed.length, 1),
    )
    .filter((steps) => [...hitsOf(typed)].every((to) => hitsOf(steps).has(to)));
  const fewest = Math.min(...alike.map((steps) => hitsOf(steps).size));
  const [play = typed, ...others] = alike.filter((steps) => hitsOf(steps).size === fewest);
  const other = others.find((steps) => [...hitsOf(steps)].some((to) => !hitsOf(play).has(to)));
  if (!other) return alike.find((steps) => steps.join() === typed.join()) ?? play;
  return refuse('ambiguous-move', `Say which: ${format(state, play)} or ${format(state, other)}.`);
}

function whyNot(start: State, move: BackgammonMove): Refusal {
  if ('roll' in move) return refuse('must-move', 'Nobody chooses what the dice show.');
  let state = start;
  for (const [from, to] of move) {
    const dice = state.dice.join('-');
    if (!dice)
      return refuse('too-far', `That is more than a roll of ${state.roll.join('-')} can play.`);
    if (from === OFF || !mine(state, from))
      return refuse('empty-square', `You have no checker to move from ${nameOf(from)}.`);
    if (from < BAR && mine(state, BAR)) return refuse('on-the-bar', 'Enter from the bar first.');
    if (to >= from) return refuse('backward', 'Checkers move only toward home, from 24 down to 1.');
    if (theirs(state, to) > 1)
      return refuse('blocked', `${players[1 - state.turn]} holds point ${to}.`);
    if (to === OFF && rearmost(state) > 6)
      return refuse('not-home', 'Bring all your checkers home before you bear off.');
    if (!stepsOf(state).some((step) => step[0] === from && step[1] === to)) {
      return refuse(
        'wrong-distance',
        `${format(state, [[from, to]])} cannot be played with ${dice}.`,
      );
    }
    state = after(state, [from, to]);
  }
  const example = format(start, playsOf(start).plays[0]?.steps ?? []);
  return refuse(
    'unplayed-dice',
    `Play every die that you can, or else the higher one, as in ${example}.`,
  );
}

function apply(state: State, move: BackgammonMove): State {
  if ('roll' in move) {
    const [one = 0, other = 0] = move.roll;
    const turn = state.roll.length > 0 ? state.turn : Number(other > one);
    return {
      men: state.men,
      turn,
      roll: move.roll,
      dice: one === other ? [one, one, one, one] : move.roll,
    };
  }
  const end = move.reduce(after, state);
  return end.dice.length > 0 && stepsOf(end).length > 0
    ? end
    : { ...end, turn: 1 - end.turn, dice: [] };
}

function outcome(loser: State) {
  const winner = 1 - loser.turn;
  if (loser.men[winner]?.[OFF] !== 15) return undefined;
  const points = mine(loser, OFF) > 0 ? 1 : rearmost(loser) > 18 ? 3 : 2;
  const reason = ['single', 'gammon', 'backgammon'][points - 1];
  const message = `${players[winner]} wins${points > 1 ? ` a ${reason}, for ${points} points` : ''}.`;
  return { winner, reason, message, scores: [0, 0].with(winner, points) };
}

const STACKS = [0, 1].map((player) => POINTS.map((length) => Array.from({ length }, () => player)));
const pipsOf = (men: readonly number[] = []) =>
  men.reduce((sum, number, point) => sum + number * point, 0);

/** A single game of backgammon, with gammons and no doubling cube. */
export function backgammon(): Game<BackgammonState, BackgammonMove> {
  return boardGame<State, BackgammonMove>({
    name: 'backgammon',
    players,
    board,
    pieces: { type: 'checker' },
    start: () => ({ men: [START, START], turn: 0, roll: [], dice: [] }),
    chances: (state) =>
      state.dice.length > 0 || outcome(state)
        ? undefined
        : state.roll.length > 0
          ? ROLLS
          : OPENINGS,
    legalMoves: (state) => playsOf(state).plays.map(({ steps }) => steps),
    steps: (state) => (stepsOf(state).length > 0 ? firstSteps(state) : [[]]),
    whyNot,
    apply,
    outcome,
    formatMove: format,
    parseMove: parse,
    labelOf: (state, move) => format(state, move).replace('pass', 'Pass'),
    pathOf: ({ turn }, move) =>
      'roll' in move ? [] : move.flat().map((point) => positionOf(point, turn)),
    moveFromPath(state, path) {
      const [from = -1, to = -1] = path.map((position) =>
        pointAt(board.cellAt(position), state.turn),
      );
      return from < 0 || to < 0
        ? refuse('illegal-move', 'Move a checker to a point, or off.')
        : playMeant(state, [[from, to]]);
    },
    contents({ men }) {
      const cells = board.cells.map((): readonly number[] => []);
      for (const [player, counts] of men.entries()) {
        counts.forEach(
          (height, point) =>
            height && (cells[CELLS[player]?.[point] ?? 0] = STACKS[player]?.[height] ?? []),
        );
      }
      return cells;
    },
    scene: ({ men, turn, roll, dice }, viewer = turn) => ({
      bottom: 0,
      notes: men.map((counts) => `${pipsOf(counts)} pips`),
      dice: (roll[0] === roll[1] ? [...roll, ...roll] : roll).map((value, index, all) => {
        const used = all.length > 2 ? index >= dice.length : !dice.includes(value);
        return { value, used, color: players[turn]?.toLowerCase() };
      }),
      square(cell) {
        const point = pointAt(cell, viewer);
        if (point < 0)
          return { name: `${players[1 - viewer]}'s ${nameOf(pointAt(cell, 1 - viewer))}` };
        if (point === BAR || point === OFF) return { name: nameOf(point) };
        return {
          name: nameOf(point),
          label: nameOf(point),
          shade: (point + viewer) % 2 ? 'dark' : 'light',
        };
      },
    }),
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
  notationHelp: 'Type a play, such as 24/18 13/11, bar/22, 6/off or 8/5(2), or pass.',
});
