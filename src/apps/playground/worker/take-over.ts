let thinking = new AbortController();

/** A view wants one answer at a time, so each search cuts short the one before it. */
export function takeOver(): AbortSignal {
  thinking.abort();
  thinking = new AbortController();
  return thinking.signal;
}
