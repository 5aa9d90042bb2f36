import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous, because tests that start the real binary share a slow machine with the others.
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
