/** The title of the browser's tab: the view on show, after anything that waits for the player. */
const parts = { alert: '', page: '' };

export function setTitle(change: Partial<typeof parts>): void {
  const { alert, page } = Object.assign(parts, change);
  document.title = alert ? `${alert} · ${page}` : page;
}
