import { wrap } from "comlink";
import type { Core } from "./core.worker.ts";

const worker = new Worker(new URL("./core.worker.ts", import.meta.url), { type: "module" });

export const core = wrap<Core>(worker);

const FAILURE = new Error("The merge worker did not load.");
let hasFailed = false;
worker.addEventListener("error", () => (hasFailed = true));

/** A worker that failed to load never answers. */
export function unlessWorkerFails<Answer>(question: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(FAILURE);
    if (hasFailed) fail();
    worker.addEventListener("error", fail);
    question.finally(() => worker.removeEventListener("error", fail)).then(resolve, reject);
  });
}
