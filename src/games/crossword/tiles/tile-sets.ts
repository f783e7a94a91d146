import { sameJson, type JsonObject } from '../../../core/json.js';
import type { TileSet } from './tiles.js';

/** From "letter count/points", in the order in which `.kwg` and `.klv2` files number the letters. */
function tileSetOf(table: string, blanks = 2): TileSet {
  const letters = table.split(/,\s*/).map((entry) => {
    const [letter = '', count, points] = entry.split(/[ /]/);
    return [letter, { count: Number(count), points: Number(points) }] as const;
  });
  return { letters: Object.fromEntries(letters), blanks };
}

/** The 100 English tiles. */
export const englishTiles: TileSet = tileSetOf(
  `A 9/1, B 2/3, C 2/3, D 4/2, E 12/1, F 2/4, G 3/2, H 2/4, I 9/1, J 1/8, K 1/5, L 4/1, M 2/3,
  N 6/1, O 8/1, P 2/3, Q 1/10, R 6/1, S 4/1, T 6/1, U 4/1, V 2/4, W 2/4, X 1/8, Y 2/4, Z 1/10`,
);

type TileSetName =
  | 'english'
  | 'french'
  | 'german'
  | 'dutch'
  | 'spanish'
  | 'catalan'
  | 'polish'
  | 'norwegian'
  | 'english_super';

/** The tiles of eight languages, and the 200 English tiles of the 21 × 21 board. */
export const tileSets: Readonly<Record<TileSetName, TileSet>> = {
  english: englishTiles,
  french: tileSetOf(
    `A 9/1, B 2/3, C 2/3, D 3/2, E 15/1, F 2/4, G 2/2, H 2/4, I 8/1, J 1/8, K 1/10, L 5/1, M 3/2,
    N 6/1, O 6/1, P 2/3, Q 1/8, R 6/1, S 6/1, T 6/1, U 6/1, V 2/4, W 1/10, X 1/10, Y 1/10, Z 1/10`,
  ),
  german: tileSetOf(
    `A 5/1, Ä 1/6, B 2/3, C 2/4, D 4/1, E 15/1, F 2/4, G 3/2, H 4/2, I 6/1, J 1/6, K 2/4, L 3/2,
    M 4/3, N 9/1, O 3/2, Ö 1/8, P 1/4, Q 1/10, R 6/1, S 7/1, T 6/1, U 6/1, Ü 1/6, V 1/6, W 1/3,
    X 1/8, Y 1/10, Z 1/3`,
  ),
  dutch: tileSetOf(
    `A 6/1, B 2/3, C 2/5, D 5/2, E 18/1, F 2/4, G 3/3, H 2/4, I 4/1, J 2/4, K 3/3, L 3/3, M 3/3,
    N 10/1, O 6/1, P 2/3, Q 1/10, R 5/2, S 5/2, T 5/2, U 3/4, V 2/4, W 2/5, X 1/8, Y 1/8, Z 2/4`,
  ),
  spanish: {
    ...tileSetOf(
      `A 12/1, B 2/3, C 4/3, CH 1/5, D 5/2, E 12/1, F 1/4, G 2/2, H 2/4, I 6/1, J 1/8, L 4/1,
      LL 1/8, M 2/3, N 5/1, Ñ 1/8, O 9/1, P 2/3, Q 1/5, R 5/1, RR 1/8, S 6/1, T 4/1, U 5/1, V 1/4,
      X 1/8, Y 1/4, Z 1/10`,
    ),
    exchangeMinimum: 1,
  },
  catalan: tileSetOf(
    `A 12/1, B 2/3, C 3/2, Ç 1/10, D 3/2, E 13/1, F 1/4, G 2/3, H 1/8, I 8/1, J 1/8, L 4/1,
    L·L 1/10, M 3/2, N 6/1, NY 1/10, O 5/1, P 2/3, QU 1/8, R 8/1, S 8/1, T 5/1, U 4/1, V 1/4,
    X 1/10, Z 1/8`,
  ),
  polish: tileSetOf(
    `A 9/1, Ą 1/5, B 2/3, C 3/2, Ć 1/6, D 3/2, E 7/1, Ę 1/5, F 1/5, G 2/3, H 2/3, I 8/1, J 2/3,
    K 3/2, L 3/2, Ł 2/3, M 3/2, N 5/1, Ń 1/7, O 6/1, Ó 1/5, P 3/2, R 4/1, S 4/1, Ś 1/5, T 3/2,
    U 2/3, W 4/1, Y 4/2, Z 5/1, Ź 1/9, Ż 1/5`,
  ),
  // A letter with no tile can still be played with a blank.
  norwegian: tileSetOf(
    `A 7/1, B 3/4, C 1/10, D 5/1, E 9/1, F 4/2, G 4/2, H 3/3, I 5/1, J 2/4, K 4/2, L 5/1, M 3/2,
    N 6/1, O 4/2, P 2/4, Q 0/0, R 6/1, S 6/1, T 6/1, U 3/4, V 3/4, W 1/8, X 0/0, Y 1/6, Ü 0/0,
    Z 0/0, Æ 1/6, Ä 0/0, Ø 2/5, Ö 0/0, Å 2/4`,
  ),
  english_super: tileSetOf(
    `A 16/1, B 4/3, C 6/3, D 8/2, E 24/1, F 4/4, G 5/2, H 5/4, I 13/1, J 2/8, K 2/5, L 7/1, M 6/3,
    N 13/1, O 15/1, P 4/3, Q 2/10, R 13/1, S 10/1, T 15/1, U 7/1, V 3/4, W 4/4, X 2/8, Y 4/4,
    Z 2/10`,
    4,
  ),
};

const LEXICON_FAMILIES: readonly (readonly [RegExp, TileSet])[] = [
  [/^(?:CSW|NWL|TWL|OSW|OSPD|America|CEL)$/i, tileSets.english],
  [/^(?:FRA|ODS)$/i, tileSets.french],
  [/^RD$/i, tileSets.german],
  [/^DSW$/i, tileSets.dutch],
  [/^(?:FISE|FILE)$/i, tileSets.spanish],
  [/^DISC$/i, tileSets.catalan],
  [/^OSPS$/i, tileSets.polish],
  [/^NSF$/i, tileSets.norwegian],
];

export function tileSetNamed(name: string): TileSet | undefined {
  const wanted = name.toLowerCase().replaceAll('-', '_');
  return Object.entries(tileSets).find(([known]) => known === wanted)?.[1];
}

/** The name of the tile set that this one equals. */
export function nameOfTileSet(tileSet: TileSet | JsonObject): string | undefined {
  return Object.entries(tileSets).find(([, known]) => sameJson({ ...known }, { ...tileSet }))?.[0];
}

export function isEnglish(tileSet: TileSet): boolean {
  return nameOfTileSet(tileSet)?.startsWith('english') === true;
}

/**
 * The tiles of a well-known lexicon, such as FRA20. The name needs its edition or its capitals, so
 * that a list that is merely called "file" is not taken for Spanish.
 */
export function tileSetOfLexicon(name = ''): TileSet | undefined {
  const [family = ''] = /^[A-Za-z]+(?=\d)|^[A-Z]+$/.exec(name) ?? [];
  return LEXICON_FAMILIES.find(([pattern]) => pattern.test(family))?.[1];
}
