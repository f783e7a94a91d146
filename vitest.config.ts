import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['test/support/seed-properties.ts'],
    // A guard against hangs, not a speed target: those are in bench/.
    testTimeout: 400_000,
  },
});
