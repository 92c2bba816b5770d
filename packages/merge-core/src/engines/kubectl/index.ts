import type { Engine } from "../engine.ts";
import { jsonPatch } from "./json-patch.ts";
import { mergePatch } from "./merge-patch.ts";
import { strategicMergePatch } from "./strategic-merge.ts";

export const kubectlEngines: Engine[] = [strategicMergePatch, mergePatch, jsonPatch];
