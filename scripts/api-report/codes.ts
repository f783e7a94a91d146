import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The ways that the source makes a code, which is always a literal. */
const MAKERS = {
  'Errors that are thrown':
    /(?:new GridwrightError|new Denial|new BotError|super)\(\s*'([a-z-]+)',/g,
  'Refusals of a move': /refuse\(\s*'([a-z-]+)'/g,
  'Warnings, forfeits and faults in records': /code: '([a-z-]+)'/g,
  'Reasons that a game ends': /reason: '([a-z-]+)'/g,
};

/** What the first group of `pattern` matches in the source under `folder`, sorted and once each. */
export function matchesIn(folder: string, pattern: RegExp): string[] {
  const found = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(pattern)]);
  return [...new Set(found.map((match) => match[1] ?? ''))].toSorted();
}

export function describeCodes(): string {
  const lists = Object.entries(MAKERS).map(([title, maker]) => {
    const codes = matchesIn('src', maker).map((code) => `- \`${code}\``);
    return `### ${title}\n\n${codes.join('\n')}`;
  });
  return ['## Codes', ...lists].join('\n\n');
}
