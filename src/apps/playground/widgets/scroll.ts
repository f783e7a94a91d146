/** Scrolls a list to its current item. `scrollIntoView` would move the whole page as well. */
export function revealCurrent(list: Element | null, margin = 0): void {
  const item = list?.querySelector('[aria-current=true]');
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const room = Math.min(margin, Math.max(0, (outer.height - inner.height) / 2));
  const [above, below] = [outer.top + room - inner.top, inner.bottom + room - outer.bottom];
  if (above > 0) list.scrollTop -= above;
  else if (below > 0) list.scrollTop += below;
}
