import type { Engine } from "../engine.ts";

export const terraformEngines: Engine[] = [];
