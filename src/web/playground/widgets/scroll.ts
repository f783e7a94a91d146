/** Scrolls a list to its current item. `scrollIntoView` would move the whole page as well. */
export function revealCurrent(list: Element | null): void {
  const item = list?.querySelector('[aria-current=true]');
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top) list.scrollTop -= outer.top - inner.top;
  else if (inner.bottom > outer.bottom) list.scrollTop += inner.bottom - outer.bottom;
}
