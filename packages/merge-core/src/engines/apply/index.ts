import type { Engine } from "../engine.ts";
import { clientSideApply } from "./client-side/apply.ts";
import { replace } from "./replace.ts";
import { serverSideApply } from "./server-side/apply.ts";

export const applyEngines: Engine[] = [clientSideApply, serverSideApply, replace];
