/**
 * `view` says what each player may know. So where two worlds give a player one view, everything else
 * that reaches that player must be the same in both: the scene, and all that is told of a move.
 */
import { boardsOf } from '../core/board/scene-parts.js';
import type { Scene } from '../core/board/scene.js';
import type { Roll } from '../core/game/chance.js';
import type { AnyGame } from '../core/game/definition.js';
import type { Random } from '../core/game/random.js';
import { dueIn, viewOf, type Player } from '../core/game/rules.js';
import { demand, listLegalMoves, sampleOf, type Subject } from './laws.js';
import { snapshot } from './snapshot.js';

const REDRAWS = 16;
const MOVES_COMPARED = 3;

export function viewsKeepSecrets(subject: Subject): void {
  const { game, state, legal, random } = subject;
  if (!game.view || !game.resample) return;
  const open = game.scene(state);
  for (const [viewer, name] of game.players.entries()) {
    const view = game.view(state, viewer);
    const guess = game.resample(view, viewer, random);
    demand(
      isSame(game.view(guess, viewer), view),
      () => `view() for ${name} holds something that resample() changes.`,
    );
    const own = game.scene(state, viewer);
    demand(
      [view, guess].every(
        (of) => looksSame(game.scene(of, viewer), own) && looksSame(game.scene(of), open),
      ),
      () => `scene() shows something that ${name} may not know.`,
    );
    demand(
      !game.reshuffle || isSame(game.view(game.reshuffle(state, random), viewer), view),
      () => `reshuffle() changes something that ${name} has seen.`,
    );
    if (viewer !== game.turn(state)) continue;
    const inView = listLegalMoves(game, view);
    demand(
      inView.size === legal.size && [...legal.keys()].every((text) => inView.has(text)),
      () => `The legal moves differ in the view of ${name}, who is to move.`,
    );
  }
}

/** Whether resampling some player's view of this state can give more than one result. */
export function secretsVary({ game, state, random }: Subject): boolean {
  return game.players.some((_, viewer) => {
    const redraw = () => snapshot(game.resample?.(viewOf(game, state, viewer), viewer, random));
    const first = redraw();
    for (let tries = 0; tries < REDRAWS; tries++) if (redraw() !== first) return true;
    return false;
  });
}

/** Compares some of the mover's choices with each other, and with themselves under another deal. */
export function movesKeepSecrets(subject: Subject): void {
  const { game, state, legal, random } = subject;
  if (!game.view || !game.resample || legal.size === 0) return;
  // With no `publicText`, a session seals a choice until the others have made theirs.
  if (!game.publicText && dueIn(game, state).length > 1) return;
  const sample = sampleOf(legal, random, MOVES_COMPARED);
  for (const viewer of game.players.keys()) {
    if (viewer === game.turn(state)) continue;
    const guess = game.resample(game.view(state, viewer), viewer, random);
    const inGuess = listLegalMoves(game, guess);
    const events = sample.flatMap(([text, move]) => {
      const twin = inGuess.get(text);
      const real = { before: state, text, move };
      return twin === undefined ? [real] : [real, { before: guess, text, move: twin }];
    });
    compareReports(game, events, viewer);
  }
}

export function rollKeepsSecrets(
  game: AnyGame,
  { before }: Roll<unknown, unknown>,
  random: Random,
): void {
  if (!game.view) return;
  const events = sampleOf(game.chances?.(before) ?? [], random, MOVES_COMPARED).map(({ move }) => {
    return { before, move, text: game.formatMove(before, move) };
  });
  for (const viewer of game.players.keys()) compareReports(game, events, viewer);
}

/** A choice that the scene hides from someone who has yet to choose must be hidden from bots too. */
export function choicesAreHidden(subject: Subject): void {
  const { game, state, legal, random } = subject;
  if (game.view || legal.size < 2 || dueIn(game, state).length < 2) return;
  const [one, other] = sampleOf(legal.values(), random, 2).map((move) => game.apply(state, move));
  if (one === undefined || other === undefined || isSame(one, other)) return;
  if (game.outcome(one) || game.chances?.(one) || game.chances?.(other)) return;
  const viewer = dueIn(game, one).find((player) => player !== game.turn(state));
  demand(
    viewer === undefined || !looksSame(game.scene(one, viewer), game.scene(other, viewer)),
    () =>
      `${game.players[viewer ?? 0]} can read a choice made at once in the move list, and a bot in the state. Hide it with view() and resample().`,
  );
}

function compareReports(
  game: AnyGame,
  events: readonly Roll<unknown, unknown>[],
  viewer: Player,
): void {
  const results = events.flatMap((event) => {
    const after = game.apply(event.before, event.move);
    // Everything may be told once the game is over, and a roll that follows has its own words.
    if (game.chances?.(after) || game.outcome(after)) return [];
    return { event, after, view: snapshot(viewOf(game, after, viewer)) };
  });
  for (const [index, one] of results.entries()) {
    const other = results.slice(0, index).find(({ view }) => view === one.view);
    if (!other || isSame(one.after, other.after)) continue;
    const [ours, theirs] = [
      toldOf(game, one.event, one.after),
      toldOf(game, other.event, other.after),
    ];
    // A `publicText` may rightly tell part of a choice, such as how many tiles were changed.
    const isPartlyTold =
      one.event.text !== other.event.text &&
      ours.text !== theirs.text &&
      !ours.isOpen &&
      !theirs.isOpen;
    if (isPartlyTold) continue;
    for (const [part, what, advice] of PARTS) {
      demand(isSame(ours[part], theirs[part]), () => {
        const both = [ours, theirs].map((told) => JSON.stringify(told[part])).join(' or ');
        return `${what} tells ${game.players[viewer]} something that view() hides: it may be ${both}. ${advice} If it is no secret, keep it in the view.`;
      });
    }
  }
}

const PARTS = [
  ['text', 'The text of a move', 'Write what the others may read in publicText().'],
  ['description', 'describeMove()', 'Every player reads it.'],
  [
    'squares',
    'The highlighted last move',
    'It shows pathOf(), unless publicText() hides the move.',
  ],
] as const;

/** What a session tells the other players of a move or a roll. */
function toldOf(game: AnyGame, event: Roll<unknown, unknown>, after: unknown) {
  const { before, move } = event;
  const text = game.publicText?.(before, move, after) ?? event.text;
  const isOpen = text === event.text;
  const { message, details } = game.describeMove?.(before, move) ?? {};
  const path = (isOpen && game.pathOf?.(before, move)) || [];
  const boards = path.length > 0 ? boardsOf(game.scene(after)) : [];
  const squares = path.filter(({ area }) => boards.some(({ name }) => name === area));
  return { text, isOpen, description: isOpen && details ? [message, details] : message, squares };
}

/** Scenes are plain data, so the quick way will nearly always do. */
function looksSame(one: Scene, other: Scene): boolean {
  return JSON.stringify(one) === JSON.stringify(other) || isSame(one, other);
}

function isSame(one: unknown, other: unknown): boolean {
  return snapshot(one) === snapshot(other);
}
