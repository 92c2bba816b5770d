import type { Engine } from "../engine.ts";

export const admissionEngines: Engine[] = [];
