import type { Engine } from "../engine.ts";

export const podPresetEngines: Engine[] = [];
