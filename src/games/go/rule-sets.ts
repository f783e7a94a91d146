import { at, type Position } from '../../index.js';

/** What sets one country's or server's rules apart. */
export interface RuleSet {
  /** Which boards may not come back: the last, any, or any with the same player to move. */
  readonly ko: 'simple' | 'positional' | 'situational';
  /** Surrounded points count under both. Area adds living stones, and territory prisoners. */
  readonly scoring: 'area' | 'territory';
  /** Whether a move may take its own group of two or more stones off the board. */
  readonly suicide: boolean;
  readonly komi: number;
  /** White gets a point for each handicap stone beyond this many. */
  readonly freeStones: number;
  /** Two passes end the game, and every stone on the board is alive. */
  readonly scoredAsItStands?: boolean;
}

export const RULE_SET_NAMES = [
  'chinese',
  'chinese-ogs',
  'japanese',
  'aga',
  'new-zealand',
  'tromp-taylor',
] as const;

/** The name of a rule set. */
export type GoRules = (typeof RULE_SET_NAMES)[number];

const chinese: RuleSet = {
  ko: 'simple',
  scoring: 'area',
  suicide: false,
  komi: 7.5,
  freeStones: 0,
};
const withSuicide = { ...chinese, suicide: true, freeStones: Infinity };

export const ruleSets: Readonly<Record<GoRules, RuleSet>> = {
  chinese,
  'chinese-ogs': { ...chinese, ko: 'positional' },
  japanese: { ...chinese, scoring: 'territory', komi: 6.5, freeStones: Infinity },
  aga: { ...chinese, ko: 'situational', freeStones: 1 },
  'new-zealand': { ...withSuicide, ko: 'situational', komi: 7 },
  'tromp-taylor': { ...withSuicide, ko: 'positional', scoredAsItStands: true },
};

/** Where `stones` handicap stones go, as GTP fixes it. Fewer come back if there is no room. */
export function handicapPoints(size: number, stones: number): Position[] {
  if (size < 7 || stones < 2) return [];
  const near = size < 12 ? 2 : 3;
  const [middle, far] = [(size - 1) / 2, size - 1 - near];
  const corners = [at(far, near), at(near, far), at(near, near), at(far, far)];
  if (stones <= 4 || size % 2 === 0 || size === 7) return corners.slice(0, stones);
  const sides = [at(middle, near), at(middle, far), at(far, middle), at(near, middle)];
  const centre = stones % 2 === 1 ? [at(middle, middle)] : [];
  return [...corners, ...sides.slice(0, stones - 4 - centre.length), ...centre];
}
