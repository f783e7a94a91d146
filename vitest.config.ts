import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    setupFiles: ['test/support/seed-properties.ts'],
    // A guard against hangs, not a speed target: those are in bench/.
    testTimeout: 400_000,
  },
});
