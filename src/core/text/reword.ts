/** A game speaks of Black or Player 2. At a table, its sentences name whoever sits there. */
import { capitalise } from './wording.js';

export const YOU = 'You';

const IRREGULAR = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
]);

/** Words that may follow "and" or a comma, and only look like verbs. */
const NOT_VERBS = new Set(['this', 'his', 'its', 'thus', 'plus', 'always', 'perhaps']);

/** `sides` are the game's names for its players. */
export function reword(
  text: string,
  sides: readonly string[],
  { seats }: { readonly seats: readonly { readonly name: string }[] },
): string {
  const escaped = sides.map((side) => side.replaceAll(/[^\p{L}\p{N} ]/gu, '.'));
  const mention = new RegExp(
    `(?<![\\p{L}\\p{N}]|\\b(?:[Tt]he|[Aa]n?) )(${escaped.join('|')})(?![\\p{L}\\p{N}])`,
    'u',
  );
  // Odd parts are the mentions, and each even part is what follows one.
  const parts = text.split(mention);
  let result = parts[0] ?? '';
  for (let index = 1; index < parts.length; index += 2) {
    const [side = '', rest = ''] = parts.slice(index);
    const name = seats[sides.indexOf(side)]?.name ?? side;
    if (name !== YOU) result += name + asSubject(rest);
    else result += /(^|[.!?] )$/.test(result) ? capitalise(asYou(rest)) : asYou(rest);
  }
  return result;
}

/** `: Scores 46` becomes ` scores 46`. */
function asSubject(rest: string): string {
  const [start = '', word = ''] =
    /^: ([A-Z][a-z]*[a-rt-z]s)\b(?! (?:are|were|have)\b)/.exec(rest) ?? [];
  const verb = word.toLowerCase();
  return verb === '' || NOT_VERBS.has(verb) ? rest : ` ${verb}${rest.slice(start.length)}`;
}

/** ` rolls 4 and climbs` becomes `you roll 4 and climb`. */
function asYou(rest: string): string {
  if (/^['’]s\b/.test(rest)) return `${rest[2] === ' ' ? 'your' : 'yours'}${rest.slice(2)}`;
  const [clause = '', ...others] = rest.split(/(?<=[.;] )/);
  const verbs = /(^:? |,? (?:and|but|then) |, )([A-Za-z][a-z]*[a-rt-z]s|is)\b/g;
  const isSubject = /^:? [A-Za-z]+s\b/.test(clause);
  const agreed = clause.replaceAll(verbs, (all, before: string, verb: string) => {
    if (NOT_VERBS.has(verb)) return all;
    return (before === ': ' ? ' ' : before) + plainForm(verb.toLowerCase());
  });
  return `you${isSubject ? agreed : clause}${others.join('')}`;
}

function plainForm(verb: string): string {
  return (
    IRREGULAR.get(verb) ?? verb.replace(/(?<=ss|sh|ch|x|o)es$|s$/, '').replace(/(?<=..)ie$/, 'y')
  );
}
