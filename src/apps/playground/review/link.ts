/** A game and a place in it, packed into the part of a link that no server sees. */
import * as v from 'valibot';
import { GridwrightError } from '../../../core/error.js';
import type { Json } from '../../../core/json.js';
import { limits } from '../../../core/limits.js';
import { gameText } from './game-text.js';

const VERSION = '1';

const linkedGame = v.object({
  game: gameText,
  address: v.array(v.string()),
  /** Notes in the place of the game's own tree, where its main line is no longer as it was played. */
  tree: v.optional(v.custom<Json>(Array.isArray)),
});

export type LinkedGame = v.InferOutput<typeof linkedGame>;

export async function packLink(data: LinkedGame): Promise<string[]> {
  const packed = new Blob([JSON.stringify(data)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return [VERSION, base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')];
}

export async function unpackLink([version, packed = '']: readonly string[]): Promise<LinkedGame> {
  if (version !== VERSION) throw badLink('It was made by another release.');
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = '';
    // A short link can unpack to any length.
    for (let part; text.length < limits.recordLength && !(part = await reader.read()).done;) {
      text += part.value;
    }
    return v.parse(linkedGame, JSON.parse(text));
  } catch {
    throw badLink();
  }
}

function badLink(cause = 'It may have been cut short: ask for it again.'): GridwrightError {
  return new GridwrightError('bad-link', `This link holds no game. ${cause}`);
}
