import { at, type Position, type Size } from '../../index.js';

/** What sets one country's or server's rules apart. */
export interface RuleSet {
  /** Which boards may not come back: the last, any, or any with the same player to move. */
  readonly ko: 'simple' | 'positional' | 'situational';
  /** Surrounded points count under both. Area adds living stones, and territory prisoners. */
  readonly scoring: 'area' | 'territory';
  /** Whether the points that a group in seki surrounds are its territory. */
  readonly countsSekiEyes: boolean;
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
  countsSekiEyes: true,
  suicide: false,
  komi: 7.5,
  freeStones: 0,
};
const withSuicide = { ...chinese, suicide: true, freeStones: Infinity };

export const ruleSets: Readonly<Record<GoRules, RuleSet>> = {
  chinese,
  'chinese-ogs': { ...chinese, ko: 'positional' },
  japanese: {
    ...chinese,
    scoring: 'territory',
    countsSekiEyes: false,
    komi: 6.5,
    freeStones: Infinity,
  },
  aga: { ...chinese, ko: 'situational', freeStones: 1 },
  'new-zealand': { ...withSuicide, ko: 'situational', komi: 7 },
  'tromp-taylor': { ...withSuicide, ko: 'positional', scoredAsItStands: true },
};

/** Where `stones` handicap stones go, as GTP fixes it. Fewer come back if there is no room. */
export function handicapPoints({ rows, cols }: Size, stones: number): Position[] {
  if (Math.min(rows, cols) < 7 || stones < 2) return [];
  const linesOf = (size: number) => {
    const near = size < 12 ? 2 : 3;
    return [near, (size - 1) / 2, size - 1 - near] as const;
  };
  const [[top, midRow, bottom], [left, midCol, right]] = [linesOf(rows), linesOf(cols)];
  const corners = [at(bottom, left), at(top, right), at(top, left), at(bottom, right)];
  const hasMiddle = [rows, cols].every((size) => size % 2 === 1 && size > 7);
  if (stones <= 4 || !hasMiddle) return corners.slice(0, stones);
  const sides = [at(midRow, left), at(midRow, right), at(bottom, midCol), at(top, midCol)];
  const centre = stones % 2 === 1 ? [at(midRow, midCol)] : [];
  return [...corners, ...sides.slice(0, stones - 4 - centre.length), ...centre];
}
