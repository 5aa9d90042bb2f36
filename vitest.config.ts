import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // The default leaves one core free, which on a two-core machine doubles the time.
    maxWorkers: availableParallelism(),
    // Files share a worker's modules, which saves a fifth of the time. So a test must undo what it mocks.
    isolate: false,
    // Generous, because tests that start the real binary share a slow machine with the others.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
