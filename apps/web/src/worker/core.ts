import { wrap } from "comlink";
import type { Core } from "./core.worker.ts";

export const coreWorker = new Worker(new URL("./core.worker.ts", import.meta.url), { type: "module" });

export const core = wrap<Core>(coreWorker);
