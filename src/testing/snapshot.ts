/** A state may link to every state before it, and the stack would not hold them all. */
const DEEPEST = 24;

/**
 * Text that is the same for two values exactly when they hold the same data. It looks inside
 * anything iterable, so boards and maps count even though their fields are private.
 */
export function snapshot(value: unknown): string {
  const ancestors = new Set<object>();
  const write = (item: unknown): string => {
    if (typeof item === 'string') return JSON.stringify(item);
    if (typeof item === 'function') return 'function';
    if (typeof item !== 'object' || item === null) return String(item);
    if (item instanceof Uint8Array) return `{${item.join()}}`;
    if (ancestors.has(item)) return 'cycle';
    if (ancestors.size === DEEPEST) return 'deep';
    ancestors.add(item);
    const parts = isIterable(item) ? Array.from(item, write) : fieldsOf(item);
    ancestors.delete(item);
    return `{${parts.join()}}`;
  };
  const fieldsOf = (item: object) =>
    Object.entries(item)
      .filter(([, member]) => member !== undefined)
      .map(([key, member]) => `${key}:${write(member)}`)
      .toSorted();
  return write(value);
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}
