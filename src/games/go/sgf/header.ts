/** The board and the rules that a record's first node names, or that its server is known to use. */
import { quote, type Warning } from '../../../index.js';
import type { GoOptions } from '../game.js';
import { LARGEST_SIZE } from '../goban.js';
import type { GoRules, RuleSet } from '../rule-sets.js';

/** What `RU` says for each rule set. The first name is the one that is written. */
export const RULE_NAMES: readonly (readonly [GoRules, string, ...string[]])[] = [
  ['chinese-ogs', 'Chinese-OGS', 'Chinese-KGS'],
  ['chinese', 'Chinese', 'cn', 'China', '中国', '中國'],
  ['japanese', 'Japanese', 'Korean', 'jp', 'jpn', 'Japan', 'Korea', '日本', '韩国', '한국'],
  ['aga', 'AGA', 'BGA', 'British', 'French', 'American'],
  ['new-zealand', 'NZ', 'New Zealand', 'GOE', 'Ing'],
  ['tromp-taylor', 'Tromp-Taylor'],
];
/** A name may stand among other words, and its own may be joined in any way. */
const NAME_PATTERNS = RULE_NAMES.map(([rules, ...names]) => {
  const choices = names.map((name) => name.replace(/[- ]/g, '[^a-z]?')).join('|');
  return { rules, pattern: new RegExp(`(?<![a-z])(?:${choices})(?:rules?)?(?![a-z])`, 'i') };
});
/** As KataGo writes them: `koSIMPLEscoreAREAtaxNONEsui0whbN`. */
const SPELLED_OUT =
  /^ko(\w+?)score(AREA|TERRITORY)tax(NONE|SEKI|ALL)sui([01])(button1)?(?:whb(N-1|N|0))?/;
const KOS = ['simple', 'positional', 'situational'] as const;
const FREE_STONES: Readonly<Record<string, number>> = { N: 0, 'N-1': 1 };

export interface Header {
  readonly options: GoOptions;
  /** Where the rules differ from the set that `options` names. */
  readonly changes?: Partial<RuleSet>;
  /** What the record leaves open about its count. */
  readonly unknown: { readonly komi: boolean; readonly scoring: boolean };
  readonly warnings: readonly Warning[];
}

/** The header, or else a sentence on why the game is not supported. */
export function readHeader(tags: Readonly<Record<string, string>>, line: number): Header | string {
  const { GM, SZ, RU = '', KM, HA, AP = '', PC = '', US = '' } = tags;
  if (GM && GM !== '1') {
    return `GM is ${quote(GM)}, so this is not Go, which is GM[1]. Other games are not supported.`;
  }
  const [, across, down = across] = /^(\d+)(?: ?: ?(\d+))?$/.exec(SZ || '19') ?? [];
  const [size, rows] = [Number(across), Number(down)];
  if (!(Math.min(size, rows) >= 2 && Math.max(size, rows) <= LARGEST_SIZE)) {
    return `The board size ${quote(SZ ?? '')} is not supported. Each side has from 2 to 19 lines.`;
  }

  const warnings: Warning[] = [];
  const understood = <Value>(name: string, value: Value, isValid: boolean, instead: string) => {
    const text = tags[name];
    if (text && !isValid) {
      const message = `${name} is ${quote(text)}, which is not understood. ${instead}`;
      warnings.push({ code: 'bad-tag', message, line });
    }
    return text && isValid ? value : undefined;
  };
  const spelled = spelledOut(RU);
  const named = spelled?.rules ?? NAME_PATTERNS.find(({ pattern }) => pattern.test(RU))?.rules;
  const isPandanet = /\bIGS\b|pandanet/i.test(`${PC} ${US} ${AP}`);
  const rules =
    understood('RU', named, named !== undefined, 'The Chinese rules are used.') ??
    (isPandanet && !RU ? 'japanese' : undefined);
  const points = komiOf(Number(KM?.replace(',', '.')), AP.includes('foxwq'));
  const komi = understood('KM', points, Math.abs(points) <= LARGEST_SIZE ** 2, 'It is taken as 0.');
  const handicap = understood('HA', Number(HA), /^\d\d?$/.test(HA ?? ''), 'It is taken as 0.');
  return {
    options: { size, rows, rules, komi: komi ?? 0, handicap },
    changes: spelled?.changes,
    unknown: { komi: komi === undefined, scoring: !rules || spelled?.isCountable === false },
    warnings,
  };
}

function spelledOut(text: string) {
  const [, koName = '', score, tax, suicide, button, bonus = '0'] = SPELLED_OUT.exec(text) ?? [];
  const ko = KOS.find((name) => name === koName.toLowerCase());
  if (!ko) return undefined;
  const rules: GoRules = score === 'AREA' ? 'chinese' : 'japanese';
  const freeStones = FREE_STONES[bonus] ?? Infinity;
  const changes = { ko, suicide: suicide === '1', countsSekiEyes: tax === 'NONE', freeStones };
  return { rules, changes, isCountable: tax !== 'ALL' && !button };
}

/** The Fox server writes hundredths. Chinese records count in stones, which are two points each. */
function komiOf(written: number, isFox: boolean): number {
  const isHundredths = written % 25 === 0 && (isFox || written > LARGEST_SIZE ** 2);
  const komi = isHundredths ? written / 100 : written;
  const isInStones = komi < 5 && (komi % 0.5 === 0.25 || (isHundredths && komi >= 1));
  return isInStones ? 2 * komi : komi;
}
