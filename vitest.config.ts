import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    testTimeout: 60_000,
    reporters: ["dot"],
    hookTimeout: 180_000,
  },
});
