// Each trial puts one seeded input to the real server and to merge-core. It gives their differences, or nothing
// when the server refuses the input as invalid.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Layer } from "../../../packages/merge-core/src/composition.ts";
import { impactOf } from "../../../packages/merge-core/src/impact/impact-of.ts";
import { SERVER_METADATA } from "../../../packages/merge-core/src/kubernetes/bookkeeping.ts";
import { parseQuantity } from "../../../packages/merge-core/src/kubernetes/quantity.ts";
import { asStored } from "../../../packages/merge-core/src/kubernetes/stored/as-stored.ts";
import { Refusal } from "../../../packages/merge-core/src/refusal.ts";
import { resourcesOf } from "../../../packages/merge-core/src/resources/resources-of.ts";
import { toJson } from "../../../packages/merge-core/src/tree/json.ts";
import { compositionOf, merge } from "../../../packages/merge-core/test/support/merge.ts";
import type { LocalCluster } from "../../local/cluster.ts";
import { programPath } from "../../local/programs.ts";
import { NamedDice } from "../dice.ts";
import { collectionOf, type Kind, KINDS, workload } from "./workloads.ts";

type Server = Pick<LocalCluster, "send" | "kubeconfig" | "directory">;
type Trial = (server: Server, seed: number, name: string) => Promise<string[] | undefined>;

function differences(real: unknown, ours: unknown, path = ""): string[] {
  if (isDeepStrictEqual(real, ours)) return [];
  if (!real || !ours || typeof real !== "object" || typeof ours !== "object") {
    return [`${path}: the server has ${JSON.stringify(real)}, merge-core ${JSON.stringify(ours)}`];
  }
  const keys = new Set([...Object.keys(real), ...Object.keys(ours)]);
  return [...keys].flatMap((key) => differences(Reflect.get(real, key), Reflect.get(ours, key), `${path}/${key}`));
}

/** Leaves out what depends on the moment: times, ids and the status. */
function comparable(text: string, isNew = false) {
  const made = /^(batch.kubernetes.io\/)?(controller-uid|job-name)$|^deprecated\.daemonset/;
  const object = JSON.parse(text, (key, value) => (isNew && made.test(key) ? undefined : value));
  const owners = (object.metadata.managedFields ?? []).map((entry: Record<string, string>) => [
    `${entry.manager} ${entry.operation}`,
    entry.fieldsV1,
  ]);
  for (const key of [...SERVER_METADATA, "namespace"]) delete object.metadata[key];
  if (isNew && object.kind === "Job") delete object.spec.selector;
  if (Object.keys(object.metadata.annotations ?? {}).length === 0) delete object.metadata.annotations;
  return { ...object, status: undefined, owners: isNew ? undefined : Object.fromEntries(owners) };
}

function setting(seed: number, name: string, kinds: readonly Kind[] = KINDS) {
  const kind = kinds[seed % kinds.length] ?? "Pod";
  const dice = new NamedDice(seed);
  const collection = collectionOf(kind);
  // Most edits of these two are refused, so theirs are smaller.
  const scale = kind === "Pod" || kind === "Job" ? 0.15 : 1;
  const edit = (id: string, share: number): string => workload(kind, name, dice.edited(id, share * scale));
  return { kind, dice, collection, path: `${collection}/${name}`, first: workload(kind, name, dice), edit };
}

const store: Trial = async ({ send }, seed, name) => {
  const { kind, collection, first } = setting(seed, name, ["Pod", "Pod", ...KINDS]);
  const { status, body } = await send("POST", `${collection}?dryRun=All&fieldValidation=Strict`, first);
  if (status !== 201) return undefined;
  const { base } = await merge(first);
  const stored = JSON.stringify(toJson(asStored(base, base.origin.source)));
  const qos = kind === "Pod" ? differences(JSON.parse(body).status.qosClass, resourcesOf(base)?.qos, "qos") : [];
  return [...differences(comparable(body, true), comparable(stored, true)), ...qos];
};

const quantity: Trial = async ({ send }, seed, name) => {
  const dice = new NamedDice(seed);
  const parts = [
    ["", "", "", "", "+", " "],
    [
      "",
      "0",
      "1",
      "007",
      "8",
      "12",
      "1000",
      "1024",
      "1536",
      "2048000",
      "123456789012345",
      "9223372036854775807",
      "12345678901234567890123",
    ],
    ["", "", "", ".", ".5", ".000", ".250", ".001", ".0001", ".123456", ".0000000001"],
    [
      "",
      "",
      "n",
      "u",
      "m",
      "k",
      "M",
      "G",
      "T",
      "P",
      "E",
      "Ki",
      "Mi",
      "Gi",
      "Ti",
      "Pi",
      "Ei",
      "e3",
      "E6",
      "e-3",
      "e+2",
      "e-12",
      "e0",
      "K",
      "mi",
      "MB",
      "e",
    ],
  ];
  const amount = parts.map((options, index) => dice.pick(String(index), options)).join("");
  const containers = [{ name: "app", image: "app", resources: { limits: { memory: amount } } }];
  const volumes = [{ name: "data", emptyDir: { sizeLimit: amount } }];
  const text = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name }, spec: { containers, volumes } });
  const { status, body } = await send("POST", collectionOf("Pod"), text);
  if (status !== 201) return parseQuantity(amount.trim()) ? [`only the server refuses ${amount}`] : [];
  const { base } = await merge(text);
  const stored = JSON.stringify(toJson(asStored(base, base.origin.source)));
  return differences(comparable(body, true), comparable(stored, true), amount);
};

async function compareWith(real: string | Error, live: string, layer: Layer): Promise<string[]> {
  try {
    const { result } = await merge(live, layer);
    return real instanceof Error
      ? [`only the real tool refuses: ${real.message.slice(-300)}`]
      : differences(comparable(real), comparable(JSON.stringify(toJson(result))));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return real instanceof Error ? [] : [`only merge-core refuses: ${error.message}`];
  }
}

/** A disagreement ends with a line for packages/merge-core/test/cases/apply-differential.jsonl. */
async function against(id: string, real: string | Error, live: string, layer: Layer): Promise<string[]> {
  const found = await compareWith(real, live, layer);
  if (found.length === 0) return found;
  const expect = real instanceof Error ? { rejected: real.message.slice(-300) } : { result: JSON.parse(real) };
  const ignore = ["/status", ...SERVER_METADATA.map((key) => `/metadata/${key}`)];
  return [...found, JSON.stringify({ id, composition: compositionOf(live, layer), expect, ignore })];
}

const STRATEGIC = "application/strategic-merge-patch+json";

function kubectlApply({ kubeconfig, directory }: Server, input: string, ...flags: string[]) {
  const options = [`--kubeconfig=${kubeconfig}`, `--cache-dir=${join(directory, "cache")}`, "--show-managed-fields"];
  return spawnSync(programPath("clients", "kubectl"), ["apply", "-f-", "-ojson", ...options, ...flags], {
    input,
    encoding: "utf8",
  });
}

const viaKubectl =
  (engine: string, ...flags: string[]): Trial =>
  async (server, seed, name) => {
    const { dice, collection, path, first, edit } = setting(seed, name);
    const isCreated =
      dice.roll("created") < 0.15
        ? (await server.send("POST", `${collection}?fieldManager=creator`, first)).status === 201
        : kubectlApply(server, first).status === 0;
    if (!isCreated) return undefined;
    if (dice.roll("patched") < 0.6)
      await server.send("PATCH", `${path}?fieldManager=other`, edit("other", 0.08), STRATEGIC);
    const live = (await server.send("GET", path)).body;
    const text = edit("next", 0.15);
    const { status, stderr } = kubectlApply(server, text, ...flags);
    // When the second request of a migration is invalid, kubectl only warns.
    if (/is invalid/.test(stderr)) return undefined;
    return against(name, status === 0 ? (await server.send("GET", path)).body : new Error(stderr), live, {
      engine,
      text,
    });
  };

const serverSide: Trial = async ({ send }, seed, name) => {
  const { dice, collection, path, first, edit } = setting(seed, name);
  const apply = (manager: string, text: string, force: boolean) =>
    send("PATCH", `${path}?fieldManager=${manager}&force=${force}`, text, "application/apply-patch+yaml");
  const created =
    dice.roll("created") < 0.15 ? send("POST", `${collection}?fieldManager=creator`, first) : apply("ci", first, false);
  if ((await created).status !== 201) return undefined;
  if (dice.roll("patched") < 0.4) await send("PATCH", `${path}?fieldManager=other`, edit("other", 0.08), STRATEGIC);
  if (dice.roll("shared") < 0.4) await apply("second", edit("second", 0.3), true);
  if (dice.roll("cleared") < 0.05)
    await send("PATCH", path, '{"metadata":{"managedFields":[{}]}}', "application/merge-patch+json");
  const live = (await send("GET", path)).body;
  const text = edit("next", 0.15);
  const options = {
    fieldManager: dice.pick("manager", ["ci", "ci", "ci", "second"]) ?? "ci",
    force: dice.roll("force") < 0.6,
  };
  const { status, body } = await apply(options.fieldManager, text, options.force);
  return status === 422
    ? undefined
    : against(name, status === 200 ? body : new Error(body), live, { engine: "server-side-apply", text, options });
};

type Spec = Record<string, { name: string; imagePullPolicy?: string }[] | undefined>;

/** A patch or an apply leaves a defaulted pull policy as it is, where a PUT would default it afresh. */
function keepPullPolicies(written: Spec, live: Spec, wanted: Spec): void {
  for (const key of ["initContainers", "containers"]) {
    wanted[key]?.forEach((container, index) => {
      if (!written[key]?.[index]?.imagePullPolicy) container.imagePullPolicy ||= live[key]?.[index]?.imagePullPolicy;
    });
  }
}

/** The server can say whether an update is accepted, needs the resize subresource, or changes nothing. */
const update: Trial = async ({ send }, seed, name) => {
  const { kind, collection, path, first, edit } = setting(seed, name, ["Pod", "Pod", "Pod", "Job", ...KINDS]);
  const text = edit("next", 0.08);
  const fresh = await send("POST", `${collection}?dryRun=All`, text);
  const created = await send("POST", collection, first);
  if (fresh.status !== 201 || created.status !== 201) return undefined;
  const live = JSON.parse(created.body);
  const wanted = JSON.parse(
    kind === "Job" ? fresh.body.replaceAll(JSON.parse(fresh.body).metadata.uid, live.metadata.uid) : text,
  );
  if (kind === "Pod") keepPullPolicies(JSON.parse(first).spec, live.spec, wanted.spec);
  const put = (suffix: string) => send("PUT", `${path}${suffix}?dryRun=All`, JSON.stringify(wanted));
  const updated = await put("");
  let real = "recreate";
  if (updated.status === 200)
    real = differences(comparable(created.body, true), comparable(updated.body, true)).length > 0 ? "update" : "none";
  else if (kind === "Pod") {
    const resized = await send("PUT", `${path}/resize`, JSON.stringify(wanted));
    if (resized.status === 200 && (await put("")).status === 200) real = "resize";
  }
  const { action, summary } = impactOf(await merge(first, { engine: "replace", text }));
  const ours = ["in-place", "rollout", "future-pods"].includes(action) ? "update" : action;
  const reason =
    updated.status === 200
      ? ""
      : JSON.parse(updated.body)
          .message.replace(/[^]*?\n/, "")
          .slice(0, 400);
  return ours === real ? [] : [`the server says ${real}, merge-core: ${summary} ${reason}`];
};

export const TRIALS: Record<string, Trial> = {
  store,
  quantity,
  update,
  "server-side-apply": serverSide,
  apply: viaKubectl("apply"),
  migration: viaKubectl("server-side-apply", "--server-side"),
};
