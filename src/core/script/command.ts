import { pairUp } from '../board/path.js';
import { at, type Position } from '../board/position.js';
import { isRefusal, refuse, type Refusal } from '../game/refusal.js';
import type { Put, Rules } from '../game/rules.js';
import { didYouMean } from '../text/suggest.js';
import { FIELD, parseInteger, whyNotInteger, withoutComment } from '../text/typed.js';
import { count, quote } from '../text/wording.js';

const MOVE_USAGE = 'move r1 c1 r2 c2';
const PUT_USAGE = 'put horizontal|vertical row column tiles';

export type Command<Move> =
  { readonly name: 'print' } | { readonly name: 'move' | 'put'; readonly move: Move };

/** What a line of a command file asks for, or `undefined` if it is blank or a comment. */
export function parseCommand<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  line: string,
): Command<Move> | Refusal | undefined {
  const [word, ...words] = withoutComment(line).match(FIELD) ?? [];
  if (word === undefined) return undefined;
  const name = word.toLowerCase();

  if (name === 'print') {
    return words.length === 0 ? { name } : refuse('bad-arguments', 'print takes no arguments.');
  }
  if (name === 'move') {
    if (!rules.moveFromPath) return wrongGame(rules, name);
    const path = parseMoveArguments(words);
    return isRefusal(path) ? path : commandFor(name, rules.moveFromPath(state, path));
  }
  if (name === 'put') {
    if (!rules.moveFromPut) return wrongGame(rules, name);
    const put = parsePutArguments(words);
    return isRefusal(put) ? put : commandFor(name, rules.moveFromPut(state, put));
  }
  const suggestion = didYouMean(name, commandsOf(rules));
  return refuse('unknown-command', `${quote(word)} is not a command. ${suggestion}`);
}

/** The arguments of `put`, from the direction on. */
export function parsePutArguments(words: readonly string[]): Put | Refusal {
  const [directionWord, ...rest] = words;
  if (directionWord === undefined) return badArguments('put has no arguments', PUT_USAGE);
  const direction = directionWord.toLowerCase();
  if (direction !== 'horizontal' && direction !== 'vertical') {
    const message = `${quote(directionWord)} is not a direction: write horizontal or vertical.`;
    return refuse('bad-arguments', message);
  }
  const numbers = parseIntegers(rest.slice(0, 2), PUT_USAGE);
  if (isRefusal(numbers)) return numbers;
  const [row, col] = numbers;
  if (row === undefined || col === undefined) {
    return badArguments('put needs a row and a column', PUT_USAGE);
  }
  const tiles = rest.slice(2).join('');
  if (tiles === '') return badArguments('put needs at least one tile', PUT_USAGE);
  return { direction, start: at(row, col), tiles };
}

function parseMoveArguments(words: readonly string[]): Position[] | Refusal {
  const numbers = parseIntegers(words, MOVE_USAGE);
  if (isRefusal(numbers)) return numbers;
  const path = pairUp(numbers);
  if (path && path.length > 0) return path;
  const given = count(numbers.length, 'number');
  return badArguments(`move takes a row and a column for each square, not ${given}`, MOVE_USAGE);
}

function parseIntegers(words: readonly string[], usage: string): number[] | Refusal {
  const numbers: number[] = [];
  for (const word of words) {
    const number = parseInteger(word);
    if (number === undefined) return badArguments(`${quote(word)} ${whyNotInteger(word)}`, usage);
    numbers.push(number);
  }
  return numbers;
}

function commandFor<Move>(name: 'move' | 'put', move: Move | Refusal): Command<Move> | Refusal {
  return isRefusal(move) ? move : { name, move };
}

function commandsOf<State, Move>(rules: Rules<State, Move>): string[] {
  return [...(rules.moveFromPath ? ['move'] : []), ...(rules.moveFromPut ? ['put'] : []), 'print'];
}

function wrongGame<State, Move>(rules: Rules<State, Move>, name: string): Refusal {
  const known = commandsOf(rules).join(' and ');
  return refuse('wrong-game', `${name} is not a command in ${rules.name}, which has ${known}.`);
}

function badArguments(fault: string, usage: string): Refusal {
  return refuse('bad-arguments', `${fault}. Write: ${usage}`);
}
