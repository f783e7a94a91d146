/**
 * How often each board has occurred: a tree that branches on the bits of a key. Adding to it copies
 * one path, so every state has a history of its own and superko stays quick in the longest game.
 */
export interface History {
  readonly key: number;
  readonly times: number;
  readonly odd?: History;
  readonly even?: History;
}

export function remember(history: History | undefined, key: number, bits = key): History {
  if (!history) return { key, times: 1 };
  if (history.key === key) return { ...history, times: history.times + 1 };
  const rest = Math.floor(bits / 2);
  return bits % 2 === 1
    ? { ...history, odd: remember(history.odd, key, rest) }
    : { ...history, even: remember(history.even, key, rest) };
}

export function timesSeen(history: History | undefined, key: number, bits = key): number {
  if (!history) return 0;
  if (history.key === key) return history.times;
  return timesSeen(bits % 2 === 1 ? history.odd : history.even, key, Math.floor(bits / 2));
}
