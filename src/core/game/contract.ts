import { describeValue } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { isRecord } from '../json.js';
import { listOf } from '../text/wording.js';
import type { Game, Rules } from './rules.js';

const RULES_METHODS = ['start', 'parseMove', 'formatMove', 'check', 'apply', 'scene'];
const GAME_METHODS = ['turn', 'legalMoves', 'outcome'];

/** Throws `not-a-game`, naming each member of `Rules` that `value` lacks. */
export function assertRules(value: unknown): asserts value is Rules<unknown, unknown> {
  requireNone(missingFromRules(membersOf(value)));
}

/** Throws `not-a-game`, naming each member of `Game` that `value` lacks. */
export function assertGame(value: unknown): asserts value is Game<unknown, unknown> {
  const members = membersOf(value);
  const hasPlayers = Array.isArray(members.players) && members.players.length > 0;
  const hasSecrets = members.view !== undefined || members.resample !== undefined;
  requireNone([
    ...missingFromRules(members),
    ...(hasPlayers ? [] : ['players (a list of names)']),
    ...missingMethods(members, hasSecrets ? [...GAME_METHODS, 'view', 'resample'] : GAME_METHODS),
    ...missingMethods(members, members.due === undefined ? [] : ['actingAs']),
  ]);
  requireTeams(members);
}

/** Throws `not-a-game` unless `value` has these methods, which are all that the caller needs. */
export function requireMethods(value: unknown, ...names: string[]): void {
  requireNone(missingMethods(membersOf(value), names));
}

function requireTeams({ players, teams }: Readonly<Record<string, unknown>>): void {
  if (teams === undefined || !Array.isArray(players)) return;
  const isList =
    Array.isArray(teams) && teams.every((team) => Array.isArray(team) && team.length > 0);
  const members: unknown[] = isList ? teams.flat() : [undefined];
  const isPlayer = (member: unknown) => typeof member === 'number' && member in players;
  if (members.every(isPlayer) && new Set(members).size === members.length) return;
  const message =
    'Teams are lists of players by number, with nobody in two. Write: teams: [[0, 2], [1, 3]]';
  throw new GridwrightError('not-a-game', message);
}

function membersOf(value: unknown): Readonly<Record<string, unknown>> {
  if (isRecord(value) && 'create' in value && 'title' in value && !('start' in value)) {
    const message = 'This is a definition, not a game. Write: await createGame(definition)';
    throw new GridwrightError('not-a-game', message);
  }
  if (isRecord(value)) return value;
  const advice = typeof value === 'function' ? ` Call it first: ${value.name}().` : '';
  const message = `A game is an object with members such as start() and apply(), not ${describeValue(value)}.${advice}`;
  throw new GridwrightError('not-a-game', message);
}

function missingFromRules(members: Readonly<Record<string, unknown>>): string[] {
  const name = typeof members.name === 'string' ? [] : ['name (a string)'];
  return [...name, ...missingMethods(members, RULES_METHODS)];
}

function missingMethods(members: Readonly<Record<string, unknown>>, names: readonly string[]) {
  return names.filter((name) => typeof members[name] !== 'function').map((name) => `${name}()`);
}

function requireNone(missing: readonly string[]): void {
  if (missing.length === 0) return;
  throw new GridwrightError('not-a-game', `This is not a game: it lacks ${listOf(missing)}.`);
}
