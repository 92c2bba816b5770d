import type { Engine } from "../engine.ts";
import { mergePatch } from "./merge-patch.ts";

export const kubectlEngines: Engine[] = [mergePatch];
