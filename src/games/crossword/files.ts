/** The files that options and records name, read through the host. */
import { inFile } from '../../base/error.js';
import type { Host } from '../../game/host.js';
import { listOf } from '../../text/wording.js';
import { defaultLexiconUrl } from './default-lexicon.js';
import { Leaves } from './lexicon/leaves.js';
import { lexiconInFile, type Lexicon } from './lexicon/lexicon.js';
import { parseTileSet } from './tiles/tile-file.js';
import { tileSetNamed, tileSets } from './tiles/tile-sets.js';
import type { TileSet } from './types.js';

/** A file that has been fetched. What its bytes mean may wait on knowing the tiles. */
export type ForTiles<Content> = (tileSet: TileSet | undefined) => Content;

/** The lexicon in the file that the user named, or else the default one. */
export function openLexicon(host: Host, file: string | undefined): Promise<ForTiles<Lexicon>> {
  return open(host, file ?? defaultLexiconUrl(), (bytes, tileSet) =>
    lexiconInFile(file ?? '', bytes, {
      tileSet,
      onWarning: (warning) => host.warn({ ...warning, file }),
    }),
  );
}

export function openLeaves(host: Host, file: string): Promise<ForTiles<Leaves>> {
  return open(host, file, (bytes, tileSet) => Leaves.fromKlv(bytes, { tileSet }));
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
  parse: (bytes: Uint8Array, tileSet: TileSet | undefined) => Content,
): Promise<ForTiles<Content>> {
  const bytes = await host.read(location);
  const parsed = new Map<TileSet | undefined, Content>();
  return (tileSet) => {
    try {
      const content = parsed.get(tileSet) ?? parse(bytes, tileSet);
      parsed.set(tileSet, content);
      return content;
    } catch (error) {
      throw inFile(String(location), error);
    }
  };
}
