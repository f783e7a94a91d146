/** How a benchmark states what it measured. */

export function report(label: string, figure: string): void {
  // Once a game's module is loaded, the console writes to standard error.
  process.stdout.write(`  ${label}: ${figure}\n`);
}

/** A share from 0 to 1, as `64.0%`. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The seconds that `work` takes. */
export function secondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The middle one of `runs` timings of `work`, in seconds. */
export function medianSeconds(runs: number, work: () => unknown): number {
  const timings = Array.from({ length: runs }, () => secondsFor(work));
  return timings.toSorted((first, second) => first - second)[runs >> 1] ?? NaN;
}
