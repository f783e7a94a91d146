import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isRecord } from '../../src/base/json.js';
import { matchesIn } from './codes.js';

/** Chunks end in a hash, and are no promise. */
const CHUNK = /-[\w-]{8}\.js$/;

/** What a page relies on beyond the types: the modules it imports by path, and the styling hooks. */
export async function describeBrowser(): Promise<string> {
  const names = readdirSync('dist/browser').filter(
    (name) => name.endsWith('.js') && !CHUNK.test(name),
  );
  const modules = [];
  for (const name of names.toSorted()) {
    const module: unknown = await import(pathToFileURL(resolve('dist/browser', name)).href);
    modules.push(`dist/browser/${name}: ${Object.keys(isRecord(module) ? module : {}).join(' ')}`);
  }
  const lines = [
    ...modules,
    ...matchesIn('src/web/element', /'(grid-[a-z]+)'/g).map((name) => `element or event ${name}`),
    ...matchesIn('src/web/element', /(--grid-[a-z-]+)/g).map((name) => `CSS property ${name}`),
    ...matchesIn('src/web/element', /part="([a-z]+)"/g).map((name) => `CSS part ${name}`),
  ];
  return `## In a browser\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\``;
}
