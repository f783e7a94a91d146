/** Invitations and tickets. Their secrets follow the `#`, which no proxy or log ever sees. */
import { GridwrightError } from '../../core/error.js';
import type { Snapshot } from './protocol.js';

/** 128 bits, in the base 64 of URLs. */
export const TOKEN = /^[\w-]{22}$/;
const TOKEN_BYTES = 16;

export interface TableLink {
  /** The host's address. */
  readonly url: string;
  readonly table: string;
  /** What a ticket has, and an invitation lacks. */
  readonly secret?: string;
}

export function freshToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return btoa(String.fromCodePoint(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function formatLink({ url, table, secret }: TableLink): string {
  return `${url}#table/${table}${secret === undefined ? '' : `/${secret}`}`;
}

/** The link to the rematch, if one is agreed. It is a ticket only for those who asked for it. */
export function rematchLink(
  { url, secret }: TableLink,
  { seat = -1, status, next }: Pick<Snapshot, 'seat' | 'status' | 'next'>,
): string | undefined {
  return next && formatLink({ url, table: next, ...(status.rematch.includes(seat) && { secret }) });
}

export function parseLink(link: string | URL): TableLink {
  const [, route, table = '', secret] =
    /#([^/]*)\/([^/]*)(?:\/(.*))?$/.exec(String(link).trim()) ?? [];
  if (route === 'table' && TOKEN.test(table) && (secret === undefined || TOKEN.test(secret))) {
    return { url: hostAddress(link), table, secret };
  }
  const message = 'That is not the whole link to a table, which ends in "#table/" and a code.';
  throw new GridwrightError('bad-link', message);
}

/** The address without its `#` part. In a browser it may be relative to the page. */
export function hostAddress(url: string | URL): string {
  const [text, page] = [String(url).trim(), globalThis.location?.href];
  const isUrl = (typeof url === 'string' || url instanceof URL) && URL.canParse(text, page);
  const address = isUrl ? new URL(text, page) : undefined;
  if (address?.protocol !== 'http:' && address?.protocol !== 'https:') {
    throw new GridwrightError('bad-link', 'The address of a host starts with http:// or https://.');
  }
  address.hash = '';
  return address.href;
}
