import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = join(import.meta.dirname, '../dist/browser');
/** A chunk that `import()` names is fetched only when it is needed, and so does not count. */
const CHUNK = /(?<=(?:from|import) ?["'`]\.\/)[\w.-]+\.js(?=["'`])/g;

/** The gzipped bytes that a page fetches to import these modules, each file counted once. */
export function downloadSize(...modules: string[]): number {
  const files = new Set(modules.map((name) => `${name}.js`));
  let bytes = 0;
  for (const file of files) {
    const source = readFileSync(join(folder, file), 'utf8');
    bytes += gzipSync(source).length;
    for (const [chunk] of source.matchAll(CHUNK)) files.add(chunk);
  }
  return bytes;
}
