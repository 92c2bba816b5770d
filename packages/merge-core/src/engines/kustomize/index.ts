import type { Engine } from "../engine.ts";

export const kustomizeEngines: Engine[] = [];
