import { expect, test } from "vitest";
import { DERIVED_ENGINES, derivedFaults } from "../../../../scripts/differential/derived-trials.ts";
import { lacks } from "../../../../scripts/local/programs.ts";

test.skipIf(lacks("clients")).each(DERIVED_ENGINES)(
  "derived %s patches and exports work in the real tool",
  async (engine) => {
    expect(await derivedFaults(engine, 2, 8)).toEqual([]);
  },
);
