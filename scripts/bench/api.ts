import { startPodloom } from "../local/podloom.ts";
import { deployments, OVERRIDES, workloadOf } from "./inputs.ts";
import type { Suite } from "./measure.ts";
import { compositionOf, warmTime } from "./recompute.ts";

export const apiSuite: Suite = async function* ({ seed }) {
  const podloom = await startPodloom();
  const timeOf = (route: string, request: object, runs: number): Promise<number> => {
    const body = JSON.stringify(request);
    return warmTime(runs, async () => {
      const response = await fetch(`${podloom.origin}/api/v1/${route}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
    });
  };
  const previewTime = (base: string, runs: number): Promise<number> =>
    timeOf("preview", compositionOf(base, { engine: "strategic-merge", text: OVERRIDES["strategic-merge"] }), runs);
  try {
    yield { work: "API: preview of 150 lines", podloom: await previewTime(workloadOf(150, seed), 200) };
    yield { work: "API: preview of 1,000 Deployments", podloom: await previewTime(deployments(1000, seed), 3) };
    const base = { text: workloadOf(150, seed) };
    const desired = { text: base.text.replace(/image: \S+/, "image: other") };
    yield {
      work: "API: derive on 150 lines",
      podloom: await timeOf("derive", { base, desired, engine: "kustomize" }, 100),
    };
  } finally {
    await podloom.stop();
  }
};
