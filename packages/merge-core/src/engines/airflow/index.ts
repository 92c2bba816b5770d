import type { Engine } from "../engine.ts";

export const airflowEngines: Engine[] = [];
