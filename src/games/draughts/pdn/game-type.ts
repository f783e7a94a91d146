import { GridwrightError } from '../../../core/error.js';
import type { Tags, WrittenRecord } from '../../../records/portable/items.js';
import { quote } from '../../../core/text/wording.js';
import { variantNamed, variants, type Variant } from '../rules/variants.js';

const OTHER_GAME_TYPES: Readonly<Record<number, string>> = {
  0: 'Chess',
  27: 'Canadian draughts',
  28: 'Portuguese draughts',
  30: 'Turkish draughts',
  31: 'Thai draughts',
  40: 'Frisian draughts',
  41: 'Spantsiretti draughts',
};
const OTHER_NAMES =
  /canadian|portuguese|turkish|thai|frisian|frysk|spantsiretti|jamaican|anti-?(?:draughts|checkers)|give-?away|suicide|losing|breakthrough|brkthru/i;
const WHOLE_OTHER_NAME = new RegExp(`^(?:${OTHER_NAMES.source})(?:!| draughts| checkers)?$`, 'i');
/** Lidraughts' number for international draughts from a set position. */
const FROM_POSITION = '99';
const ENGLISH_NAMES = /american|^checkers$/i;

/** Rows of the rule table with the colours or the notation that a long GameType asks for. */
const dialects = new Map<string, Variant>();

/** The variant that a game's tags name, if they name one. Throws `unsupported-variant`. */
export function declaredVariant(record: WrittenRecord): Variant | undefined {
  const variant = variantInTags(record.tags);
  return variant && dialectOf(variant, record);
}

/** A variant with the colours, the notation and the board that a record of it uses. */
export function dialectOf(variant: Variant, { tags, body }: WrittenRecord): Variant {
  const tagged = variantOfGameType(tags.GameType);
  const named = tagged?.name === variant.name ? tagged : variant;
  // PlayStrategy plays Spanish draughts on the usual board, where c3 is a dark square.
  const first = named.mirrored ? body.find((item) => item.kind === 'move') : undefined;
  if (!/^(?:[aceg][1357]|[bdfh][2468])/.test(first?.text ?? '')) return named;
  return dialectWith(named, { mirrored: false, notation: 'algebraic' });
}

function variantInTags(tags: Tags): Variant | undefined {
  const gameType = tags.GameType?.trim() ?? '';
  // Beside a GameType, the Variant tag may name an opening, so only a game's whole name counts.
  if (isOtherGame(tags.Variant)) throw unsupported(`The variant ${quote(tags.Variant ?? '')}`);
  if (gameType === FROM_POSITION && tags.FEN?.trim()) return variantNamed('international');
  if (gameType === '' && /^from position$/i.test(tags.Variant ?? ''))
    return variantNamed('international');
  if (/^\d/.test(gameType)) return parseGameType(gameType);
  const named = variantIn(gameType);
  if (named || gameType === '' || gameType === '?') return named ?? variantIn(tags.Variant ?? '');
  throw unsupported(`GameType ${quote(gameType)}`);
}

/** The tag to point at when `declaredVariant` throws. */
export function tagAtFault(tags: Tags): string {
  return tags.GameType && !isOtherGame(tags.Variant) ? 'GameType' : 'Variant';
}

function isOtherGame(name = ''): boolean {
  return WHOLE_OTHER_NAME.test(name.trim());
}

/** The variant of a GameType in the standard's own form, if it is one that we play. */
export function variantOfGameType(gameType = ''): Variant | undefined {
  try {
    return parseGameType(gameType);
  } catch (error) {
    if (error instanceof GridwrightError) return undefined;
    throw error;
  }
}

function variantIn(text: string): Variant | undefined {
  if (OTHER_NAMES.test(text)) throw unsupported(`The variant ${quote(text)}`);
  const lowerCase = text.toLowerCase();
  // From the end, so that "American pool" is pool.
  const named = variants.findLast(({ name }) => lowerCase.includes(name));
  return named ?? (ENGLISH_NAMES.test(text) ? variants[0] : undefined);
}

/** Reads `20`, or the long form `20,W,10,10,N2,0`. */
function parseGameType(text: string): Variant {
  const fields = text.toUpperCase().split(',', 6);
  const [number, color, width, height, squares] = fields.map((field) => field.trim());
  const variant = variants.find(({ gameType }) => gameType === Number(number));
  if (!variant) {
    const name = OTHER_GAME_TYPES[Number(number)];
    throw unsupported(name ? `${name} (GameType ${Number(number)})` : `GameType ${quote(text)}`);
  }
  // Sites get the corner of square 1 wrong, so of the corners only that of a1 is believed.
  const otherSize = [width, height].some((side) => side && Number(side) !== variant.size);
  if (otherSize || /^A[1-3]/.test(squares ?? '')) {
    throw unsupported(`The board of GameType ${quote(text)}`);
  }
  const firstToMove = color === 'W' ? 'white' : color === 'B' ? 'black' : variant.firstToMove;
  const notation = squares === undefined ? variant.notation : notationOf(squares);
  if (firstToMove === variant.firstToMove && notation === variant.notation) return variant;
  return dialectWith(variant, { firstToMove, notation });
}

function dialectWith(variant: Variant, changes: Partial<Variant>): Variant {
  const made = { ...variant, ...changes };
  const key = `${made.name} ${made.firstToMove} ${made.notation} ${made.mirrored}`;
  const dialect = dialects.get(key) ?? made;
  dialects.set(key, dialect);
  return dialect;
}

function notationOf(field: string): Variant['notation'] {
  return field.startsWith('A') ? 'algebraic' : 'numeric';
}

function unsupported(what: string): GridwrightError {
  return new GridwrightError('unsupported-variant', `${what} is not supported.`);
}
