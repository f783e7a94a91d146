import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browser/**/*.test.ts'],
    maxWorkers: 2,
    // Each test has a browser context of its own, so files can share a process and its browser.
    isolate: false,
    // Guards against hangs, not speed targets.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // Each look takes processor time from the work that it is waiting for.
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
