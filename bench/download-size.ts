import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = join(import.meta.dirname, '../dist/browser');
/** A chunk that `import()` names is fetched only when it is needed, and so does not count. */
const CHUNK = /(?<=(?:from|import) ?["'`]\.\/)[\w.-]+\.js(?=["'`])/g;

/** The gzipped bytes that a page fetches to import these modules, each file counted once. */
export function downloadSize(...modules: string[]): number {
  const files = new Set(modules.map(fileOf));
  let bytes = 0;
  for (const file of files) {
    const source = readFileSync(join(folder, file), 'utf8');
    bytes += gzipSync(source).length;
    for (const [chunk] of source.matchAll(CHUNK)) files.add(chunk);
  }
  return bytes;
}

/** The modules that draughts has fetched once its engine has moved. */
export function withEngine(family: string): string[] {
  return ['draughts', 'engine', `${family}-weights.generated`, `${family}-endings.generated`];
}

/** An entry has its plain name, and a chunk has a hash after it. */
function fileOf(name: string): string {
  const files = readdirSync(folder);
  const isChunk = (file: string) => file.startsWith(`${name}-`);
  return files.find((file) => file === `${name}.js`) ?? files.find(isChunk) ?? `${name}.js`;
}
