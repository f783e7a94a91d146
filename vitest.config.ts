import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // Many tests wait for a server or a time limit, so one worker a core would leave cores idle.
    maxWorkers: availableParallelism() + 1,
    // Loading the source afresh for each file would take a tenth of the time.
    isolate: false,
    setupFiles: ['test/support/seed-properties.ts'],
    // A guard against hangs, not a speed target: those are in bench/.
    testTimeout: 400_000,
  },
});
