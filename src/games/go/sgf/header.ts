/** The board and the rules that a record's first node names. */
import { quote, type Warning } from '../../../index.js';
import type { GoOptions } from '../game.js';
import { LARGEST_SIZE } from '../goban.js';
import type { GoRules } from '../rule-sets.js';

/** What `RU` says for each rule set. The first name is the one that is written. */
export const RULE_NAMES: readonly (readonly [GoRules, string, ...string[]])[] = [
  ['chinese', 'Chinese', 'cn'],
  ['chinese-ogs', 'Chinese-OGS', 'Chinese-KGS'],
  ['japanese', 'Japanese', 'Korean', 'jp'],
  ['aga', 'AGA', 'BGA', 'British', 'French'],
  ['new-zealand', 'NZ', 'New Zealand', 'GOE', 'Ing'],
  ['tromp-taylor', 'Tromp-Taylor'],
];

const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');

/** The options of the game, or else a sentence on why it is not supported. */
export function readHeader(tags: Readonly<Record<string, string>>, line: number) {
  const { GM, SZ, RU, KM, HA, AP } = tags;
  if (GM && GM !== '1') {
    return `GM is ${quote(GM)}, so this is not Go, which is GM[1]. Other games are not supported.`;
  }
  const size = Number(/^(\d+)(?::\1)?$/.exec(SZ || '19')?.[1]);
  if (!(size >= 2 && size <= LARGEST_SIZE)) {
    return `The board size ${quote(SZ ?? '')} is not supported. Boards are square, from 2 to 19.`;
  }

  const warnings: Warning[] = [];
  const understood = <Value>(name: string, value: Value, isValid: boolean, instead: string) => {
    const text = tags[name];
    if (text && !isValid)
      warnings.push({
        code: 'bad-tag',
        message: `${name} is ${quote(text)}, which is not understood. ${instead}`,
        line,
      });
    return text && isValid ? value : undefined;
  };
  const named = RULE_NAMES.find((names) =>
    names.some((name) => lettersOf(name) === lettersOf(RU ?? '')),
  );
  const points = Number(KM?.replace(',', '.'));
  // The Fox server counts hundredths: of a stone, which is two points, or else of a point.
  const komi = AP?.includes('foxwq') && points >= 100 ? points / (points < 500 ? 50 : 100) : points;
  const options: GoOptions = {
    size,
    rules: understood('RU', named?.[0], named !== undefined, 'The Chinese rules are used.'),
    komi: understood('KM', komi, Math.abs(komi) <= LARGEST_SIZE ** 2, 'The usual komi is used.'),
    handicap: understood('HA', Number(HA), /^\d\d?$/.test(HA ?? ''), 'It is taken as 0.'),
  };
  return { options, warnings };
}
