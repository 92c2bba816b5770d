import type { Engine } from "../engine.ts";
import { mergePatch } from "./merge-patch.ts";
import { strategicMergePatch } from "./strategic-merge.ts";

export const kubectlEngines: Engine[] = [strategicMergePatch, mergePatch];
