import { fetchBytes } from '../../core/game/host.js';
import { LoadError } from './shell/problem.js';

/** What the server adds to the playground. On a static host, public/site.json says: nothing. */
export interface Site {
  /** Users' games. Each `url` is relative to the page. */
  readonly modules: readonly {
    readonly name: string;
    readonly file: string;
    readonly url: string;
  }[];
  /** Whether it hosts tables for online play. */
  readonly hasTables: boolean;
  /** It was built to publish users' games, so it lists no others. */
  readonly onlyModules?: boolean;
  /** The names of the engines that it lends, by game. */
  readonly engines?: Readonly<Record<string, string>>;
}

let site: Promise<Site> | undefined;

export function loadSite(): Promise<Site> {
  return (site ??= fetchSite());
}

/** The address of a file of the site. The page and its worker stand in the same folder. */
export function siteUrl(path: string): URL {
  return new URL(path, location.href);
}

async function fetchSite(): Promise<Site> {
  try {
    const text = new TextDecoder().decode(await fetchBytes(siteUrl('site.json')));
    // oxlint-disable-next-line no-unsafe-return -- it comes from the same server as this code
    return { hasTables: false, ...JSON.parse(text) };
  } catch {
    site = undefined;
    throw new LoadError('The list of games', 'the server did not send it');
  }
}
