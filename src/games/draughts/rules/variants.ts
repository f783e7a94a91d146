import { requireText } from '../../../core/arguments.js';
import { GridwrightError } from '../../../core/error.js';
import { listOf, quote } from '../../../core/text/wording.js';
import {
  englishDraws,
  internationalDraws,
  poolDraws,
  russianDraws,
  smallBoardDraws,
  type DrawRule,
} from './draws.js';

/** The name of a set of draughts rules. */
export type DraughtsVariant =
  'english' | 'international' | 'russian' | 'brazilian' | 'pool' | 'italian' | 'spanish' | 'czech';

export type Color = 'black' | 'white';

/** What makes one capture outrank another. Every variant weighs its own in this order. */
export type Priority = 'most-pieces' | 'by-king' | 'most-kings' | 'earliest-king';

/** A row of the rule table. White always starts at the bottom. */
export interface Variant {
  readonly name: DraughtsVariant;
  /** Its number in PDN. */
  readonly gameType: number;
  readonly size: 8 | 10;
  /** Whether the bottom left corner is a light square. */
  readonly mirrored: boolean;
  readonly firstToMove: Color;
  readonly notation: 'numeric' | 'algebraic';
  /** The player whose back row holds square 1. */
  readonly numberedFrom: 'first' | 'second';
  readonly captureSign: 'x' | ':';
  readonly menCaptureBackwards: boolean;
  readonly menCaptureKings: boolean;
  readonly kingsFly: boolean;
  /** Whether a man that reaches the far row goes on capturing as a king. */
  readonly crownsMidCapture: boolean;
  readonly priorities: readonly Priority[];
  readonly draws: readonly DrawRule[];
}

const english: Variant = {
  name: 'english',
  gameType: 21,
  size: 8,
  mirrored: false,
  firstToMove: 'black',
  notation: 'numeric',
  numberedFrom: 'first',
  captureSign: 'x',
  menCaptureBackwards: false,
  menCaptureKings: true,
  kingsFly: false,
  crownsMidCapture: false,
  priorities: [],
  draws: englishDraws,
};

const pool: Variant = {
  ...english,
  name: 'pool',
  gameType: 23,
  menCaptureBackwards: true,
  kingsFly: true,
  draws: poolDraws,
};

const brazilian: Variant = {
  ...pool,
  name: 'brazilian',
  gameType: 26,
  firstToMove: 'white',
  notation: 'algebraic',
  numberedFrom: 'second',
  priorities: ['most-pieces'],
  draws: russianDraws,
};

/** Commonest first, which settles a tie when the variant of a record is inferred. */
export const variants: readonly Variant[] = [
  english,
  {
    ...brazilian,
    name: 'international',
    gameType: 20,
    size: 10,
    notation: 'numeric',
    draws: internationalDraws,
  },
  {
    ...brazilian,
    name: 'russian',
    gameType: 25,
    captureSign: ':',
    crownsMidCapture: true,
    priorities: [],
  },
  brazilian,
  pool,
  {
    ...english,
    name: 'italian',
    gameType: 22,
    mirrored: true,
    firstToMove: 'white',
    numberedFrom: 'second',
    menCaptureKings: false,
    priorities: ['most-pieces', 'by-king', 'most-kings', 'earliest-king'],
  },
  {
    ...pool,
    name: 'spanish',
    gameType: 24,
    mirrored: true,
    firstToMove: 'white',
    menCaptureBackwards: false,
    priorities: ['most-pieces', 'most-kings'],
    draws: smallBoardDraws,
  },
  {
    ...brazilian,
    name: 'czech',
    gameType: 29,
    menCaptureBackwards: false,
    priorities: ['by-king'],
    draws: smallBoardDraws,
  },
];

export function variantNamed(name = 'english'): Variant {
  requireText(name, "A variant's name", "'russian'");
  const variant = variants.find((row) => row.name === name.toLowerCase());
  if (variant) return variant;
  const names = variants.map((row) => row.name);
  const message = `There is no variant called ${quote(name)}. Choose ${listOf(names, 'or')}.`;
  throw new GridwrightError('unsupported-variant', message);
}

/** Wraps `build` so that it runs once for each variant. */
export function oncePerVariant<Value>(
  build: (variant: Variant) => Value,
): (variant: Variant) => Value {
  const built = new WeakMap<Variant, Value>();
  return (variant) => {
    let value = built.get(variant);
    if (value === undefined) built.set(variant, (value = build(variant)));
    return value;
  };
}
