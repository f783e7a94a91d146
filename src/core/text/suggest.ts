import { closest } from 'fastest-levenshtein';

const LONGEST_COMPARED = 40;

/** "Did you mean …?", naming the choice that is nearest to what was typed. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  return `Did you mean "${closest(typed.slice(0, LONGEST_COMPARED).toLowerCase(), choices)}"?`;
}
