import { isResultText } from './tokens.js';

/** A win and a draw where a game is worth two points. */
const ON_ONE_POINT: Readonly<Record<string, string>> = {
  '2-0': '1-0',
  '0-2': '0-1',
  '1-1': '1/2-1/2',
};

/** `1 : 0` as `1-0`, and `½-½` as `1/2-1/2`. */
export function standardResult(text: string): string {
  if (/\/|½|5/.test(text)) return '1/2-1/2';
  return text === '*' ? text : `${text.at(0)}-${text.at(-1)}`;
}

/** Whether the end of the moves says something that the Result tag does not, on either scale. */
export function contradicts(result: string | undefined, tagged: string): boolean {
  return result !== undefined && result !== '*' && meaningOf(result) !== meaningOf(tagged);
}

function meaningOf(text: string): string {
  if (!isResultText(text)) return text;
  const result = standardResult(text);
  return ON_ONE_POINT[result] ?? result;
}
