import type { Engine } from "../engine.ts";

export const applyEngines: Engine[] = [];
