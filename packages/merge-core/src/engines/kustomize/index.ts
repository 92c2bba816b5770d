import type { Engine } from "../engine.ts";
import { kustomize } from "./kustomize.ts";

export const kustomizeEngines: Engine[] = [kustomize];
