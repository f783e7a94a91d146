/** A route is `#view` or `#view/argument/…`, so the playground works on any static host. */

export interface Route {
  readonly name: string;
  readonly args: readonly string[];
}

export function currentRoute(): Route {
  const [name = '', ...args] = location.hash.slice(1).split('/').map(decoded);
  return { name, args };
}

/** The whole address of a route, for an `href` or to send to someone. */
export function linkTo(name: string, ...args: readonly string[]): string {
  return new URL(`#${[name, ...args].map(encodeURIComponent).join('/')}`, location.href).href;
}

/** Drops the arguments once they are dealt with, so that a reload does not act on them again. */
export function forgetArguments(): void {
  history.replaceState(null, '', linkTo(currentRoute().name));
}

/** A link that was cut short in the middle of an escape is left for its view to refuse. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The title of the browser's tab: the view on show, after anything that waits for the player. */
const title = { alert: '', page: '' };

export function setTitle(change: Partial<typeof title>): void {
  const { alert, page } = Object.assign(title, change);
  document.title = alert ? `${alert} · ${page}` : page;
}
