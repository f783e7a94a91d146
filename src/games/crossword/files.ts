/** The files that options and records name, read through the host. */
import { inFile, namingFile, type Warning } from '../../core/error.js';
import { fetchBytes, type Host } from '../../core/game/host.js';
import { listOf } from '../../core/text/wording.js';
import { Leaves } from './lexicon/leaves.js';
import { lexiconInFile, type Lexicon, type LexiconOptions } from './lexicon/lexicon.js';
import { parseTileSet } from './tiles/tile-file.js';
import { tileSetNamed, tileSets } from './tiles/tile-sets.js';
import type { TileSet } from './types.js';

/** A file that has been fetched. What its bytes mean may wait on knowing the tiles. */
export type ForTiles<Content> = (tileSet: TileSet | undefined) => Content;

/** A server reads a file once and makes many games from those bytes, which then share its content. */
type Parsed<Content> = WeakMap<Uint8Array, Map<string, Content>>;
const lexicons: Parsed<{ lexicon: Lexicon; warnings: readonly Warning[] }> = new WeakMap();
const leaves: Parsed<Leaves> = new WeakMap();

/** The path is the same from src/ and from dist/, and bundlers recognise this form. */
export function defaultLexiconUrl(): URL {
  return new URL('../../../dist/english.lexicon', import.meta.url);
}

/** Fetches a word list, a `.kwg` or a compiled lexicon, by default the English one in this package. */
export async function fetchLexicon(
  url: string | URL = defaultLexiconUrl(),
  options?: LexiconOptions,
): Promise<Lexicon> {
  const [file, bytes] = [String(url), await fetchBytes(url)];
  return namingFile(file, () => lexiconInFile(file, bytes, options));
}

/** The lexicon in the file that the user named, or else the default one. */
export async function openLexicon(
  host: Host,
  file: string | undefined,
): Promise<ForTiles<Lexicon>> {
  const read = await open(host, file ?? defaultLexiconUrl(), lexicons, (bytes, tileSet) => {
    const warnings: Warning[] = [];
    const onWarning = (warning: Warning) => warnings.push({ ...warning, file, option: 'lexicon' });
    return { lexicon: lexiconInFile(file ?? '', bytes, { tileSet, onWarning }), warnings };
  });
  // Whoever opens a list is warned once, even if it was compiled for someone else.
  const reported = new Set<Lexicon>();
  return (tileSet) => {
    const { lexicon, warnings } = read(tileSet);
    if (!reported.has(lexicon)) for (const warning of warnings) host.warn(warning);
    reported.add(lexicon);
    return lexicon;
  };
}

export function openLeaves(host: Host, file: string): Promise<ForTiles<Leaves>> {
  return open(host, file, leaves, (bytes, tileSet) => Leaves.fromKlv(bytes, { tileSet }));
}

/** `tiles` is the name of one of ours, or a file. */
export async function readTileSet(host: Host, tiles: string): Promise<TileSet> {
  try {
    return tileSetNamed(tiles) ?? parseTileSet(await host.read(tiles));
  } catch (error) {
    if (error instanceof Error && !/[./\\]/.test(tiles)) {
      error.message += ` The tile sets that need no file are ${listOf(Object.keys(tileSets))}.`;
    }
    throw inFile(tiles, error);
  }
}

/** The first file called `name` with one of these endings, in any case, in one of these folders. */
export async function findFile(
  host: Host,
  folders: readonly string[],
  name: string,
  endings: readonly string[],
): Promise<string | undefined> {
  for (const folder of new Set(folders)) {
    const files = (await host.list?.(folder).catch(() => undefined)) ?? [];
    for (const ending of endings) {
      const found = files.find((file) => file.toLowerCase() === `${name}.${ending}`.toLowerCase());
      if (found) return folder === '.' ? found : `${folder}/${found}`;
    }
  }
  return undefined;
}

async function open<Content>(
  host: Host,
  location: string | URL,
  known: Parsed<Content>,
  parse: (bytes: Uint8Array, tileSet: TileSet | undefined) => Content,
): Promise<ForTiles<Content>> {
  const bytes = await host.read(location);
  const parsed = known.get(bytes) ?? new Map<string, Content>();
  known.set(bytes, parsed);
  return (tileSet) => {
    const key = JSON.stringify([location, tileSet]);
    const content = parsed.get(key) ?? namingFile(String(location), () => parse(bytes, tileSet));
    parsed.set(key, content);
    return content;
  };
}
