import { dump } from "js-yaml";
import { outcomeOf } from "../../packages/merge-core/src/compose.ts";
import type { Composition, Layer } from "../../packages/merge-core/src/composition.ts";
import { deriveText } from "../../packages/merge-core/src/derive/derive-text.ts";
import { ENGINES, findEngine } from "../../packages/merge-core/src/engines/registry.ts";
import { exportHcl } from "../../packages/merge-core/src/engines/terraform/export-hcl.ts";
import { writeYaml } from "../../packages/merge-core/src/formats/yaml/write-yaml.ts";
import type { MapNode } from "../../packages/merge-core/src/tree/node.ts";
import { reopenStack, type RetainedStack } from "../../packages/merge-core/src/stack/open-stack.ts";
import { Session } from "../../packages/merge-core/src/view/session.ts";
import { deployments, OVERRIDES, type Size, workloadOf } from "./inputs.ts";
import { medianTime, type Suite } from "./measure.ts";

export const compositionOf = (text: string, ...layers: Layer[]): Composition => ({
  version: 1,
  base: { text },
  layers,
});

/** The composition after a key press in its last layer. */
function typedIn(composition: Composition, run: number): Composition {
  const layers = composition.layers.map((layer, index, all) =>
    index < all.length - 1 ? layer : { ...layer, text: `${layer.text}\n# ${run}` },
  );
  return { ...composition, layers };
}

async function analyse(composition: Composition, previous?: RetainedStack) {
  const stack = await reopenStack(composition, previous);
  const [document] = stack.documents;
  const outcome = document && outcomeOf(stack, document);
  if (!outcome?.analysis) throw outcome?.refusal;
  const { merged, findings, impact, resources } = outcome.analysis;
  return { stack, merged, findings, impact, resources };
}

/** The first half of the runs only warms the compiler up. */
export async function warmTime(runs: number, work: (run: number) => unknown): Promise<number> {
  await medianTime(runs, work);
  return medianTime(runs, work);
}

async function keystrokeTime(composition: Composition): Promise<number> {
  const { stack } = await analyse(composition);
  return warmTime(500, (run) => analyse(typedIn(composition, run), stack));
}

async function* terraform(seed: number) {
  let text = "";
  for (let lines = 100; text.split("\n").length < 300; lines += 5)
    text = exportHcl((await analyse(compositionOf(workloadOf(lines, seed)))).merged.base).files[0]?.text ?? "";
  const composition = compositionOf(text, { engine: "terraform", text: text.replace(/(image += "[^"]+)/, "$1-b") });
  yield { work: "Core: 300 lines of HCL, a key press, with the plan", podloom: await keystrokeTime(composition) };
}

async function* derivation({ base }: Composition, result: MapNode) {
  const desired = { text: writeYaml(result) };
  const times = [];
  for (const { id: engine } of ENGINES.filter(({ loadDeriver }) => loadDeriver)) {
    const root = findEngine(engine)?.phase === "pod-creation" ? "pod" : undefined;
    times.push(await warmTime(100, () => deriveText({ base, desired, engine, root })));
  }
  yield { work: "Core: derive on 150 lines, the slowest of the six tools", podloom: Math.max(...times) };
}

async function* growth(seed: number) {
  const patch = (env: number, containers: number): Layer => {
    const variables = Array.from({ length: env }, (_, index) => ({ name: `SETTING_${index * 2}`, value: "new" }));
    const named = Array.from({ length: containers }, (_, index) => ({
      name: index === 0 ? "app" : `side-${index}`,
      env: variables,
    }));
    return { engine: "strategic-merge", root: "pod-spec", text: dump({ containers: named }, { noRefs: true }) };
  };
  const time = ({ env = 10, containers = 1, layers = 1 }: Size & { layers?: number }): Promise<number> => {
    const composition = compositionOf(
      deployments(1, seed, { env, containers }),
      ...Array<Layer>(layers).fill(patch(env, containers)),
    );
    return warmTime(31, () => analyse(composition));
  };
  for (const [part, count] of [
    ["env", 200],
    ["containers", 20],
    ["layers", 6],
  ] as const) {
    const beside = { name: "a tenth", time: await time({ [part]: count }) };
    yield {
      work: `Core: one pod with ${count * 10} ${part === "env" ? "env entries" : part}`,
      podloom: await time({ [part]: count * 10 }),
      beside,
    };
  }
}

export const recomputeSuite: Suite = async function* ({ seed }) {
  const base = workloadOf(150, seed);
  const typical = compositionOf(base, { engine: "strategic-merge", text: OVERRIDES["strategic-merge"] });
  yield {
    work: "Core: 150 lines from text, with findings and impact",
    podloom: await warmTime(1000, () => analyse(typical)),
  };
  const session = new Session();
  yield {
    work: "Core: 150 lines, a key press, with all that the page shows",
    podloom: await warmTime(1000, (run) => session.update(typedIn(typical, run))),
  };

  const { merged } = await analyse(typical);
  for (const engine of ENGINES) {
    for (const starter of engine.starters) {
      const layers = starter.layers(merged.base).map((layer) => ({ ...layer, engine: engine.id }));
      yield {
        work: `Core: 150 lines, a key press in ${starter.label}`,
        podloom: await keystrokeTime(compositionOf(base, ...layers)),
      };
    }
  }
  yield* terraform(seed);
  yield* derivation(typical, merged.result);
  yield* growth(seed);
};
