/** How a benchmark states what it measured. */

/** Prints a figure that has no target. */
export function report(label: string, figure: string): void {
  console.log(`  ${label}: ${figure}`);
}

/** Prints a figure beside its target. A miss is printed as a miss, and does not stop the run. */
export function reportTarget(label: string, figure: string, target: string, met: boolean): void {
  report(label, `${figure} (target ${target}: ${met ? 'met' : 'MISSED'})`);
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
