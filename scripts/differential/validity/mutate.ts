// Changes a workload at random places. It knows the schema's fields and types, and nothing of Podloom's checks.
import { childType, type Type } from "../../../packages/merge-core/src/kubernetes/schema.ts";
import type { Dice } from "../dice.ts";
import { type Fields, PARTS } from "./workloads.ts";

const TEXTS = [
  ...[
    "",
    " ",
    "a",
    "A",
    "a b",
    "a_b",
    "a.b",
    "a-",
    "-a",
    "a--b",
    "a/b",
    "a/b/c",
    "a=b",
    "a:1",
    "é",
    "0",
    "8080",
    "-1",
    "50%",
    "150%",
    "true",
  ],
  ...[
    "/",
    "/a",
    ".",
    "..",
    "../a",
    "a/../b",
    "..a",
    "a..b",
    "a.",
    "_a",
    "a ",
    "example.com/a",
    "kubernetes.io/a",
    "localhost/a",
    "unconfined",
  ],
  ...[16, 53, 63, 64, 253, 254].map((length) => "a".repeat(length)),
];
const NUMBERS = [
  -1,
  0,
  0,
  1,
  1,
  2,
  5,
  31,
  100,
  101,
  256,
  511,
  512,
  599,
  601,
  8080,
  9000,
  65_535,
  65_536,
  100_001,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 32 + 1,
];
const AMOUNTS = [
  0,
  1,
  0.5,
  -1,
  "1m",
  "100m",
  "1500m",
  "0.0001",
  "2",
  "16",
  "1k",
  "1Ki",
  "3Mi",
  "4Mi",
  "1G",
  "1Gi",
  "64Gi",
  "1e3",
  "-1Mi",
  "1GB",
  "1 Gi",
  "",
  "1K",
];
const RESOURCE_NAMES = [
  "cpu",
  "memory",
  "storage",
  "ephemeral-storage",
  "hugepages-2Mi",
  "hugepages-1Gi",
  "hugepages-x",
  "gpu",
  "example.com/gpu",
  "kubernetes.io/x",
  "requests.a/b",
  "CPU",
];
const MISFITS = [1, 1.5, true, "text", [], {}, ["a"], { a: "b" }, null];
/** These say where a request goes, or that the object is stored already. */
const LEFT_ALONE = new Set([
  "/apiVersion",
  "/kind",
  "/status",
  "/metadata/namespace",
  "/metadata/uid",
  "/metadata/resourceVersion",
]);

/** The texts that the parts use, by the name of their field. */
const textsByKey = new Map<string, string[]>();
(function collect(value: unknown, key: string): void {
  if (typeof value === "string") textsByKey.set(key, [...new Set([...(textsByKey.get(key) ?? []), value])]);
  else if (Array.isArray(value)) for (const item of value) collect(item, key);
  else for (const [inner, entry] of Object.entries(value ?? {})) collect(entry, inner);
})(PARTS, "");

const keyFor = (dice: Dice, values: Type): string =>
  dice.pick(values.kind === "quantity" ? RESOURCE_NAMES : [...TEXTS, "app", "tier", "job-name"]);

function randomValue(dice: Dice, type: Type, key: string): unknown {
  switch (type.kind) {
    case "boolean":
      return dice.chance(60);
    case "int32":
    case "int64":
    case "number":
      return dice.pick(NUMBERS);
    case "quantity":
      return dice.pick(AMOUNTS);
    case "int-or-string":
      return dice.pick<unknown>(dice.chance(50) ? NUMBERS : TEXTS);
    case "time":
      return dice.pick(["2025-01-31T12:00:00Z", "2025-01-31T12:00:00+01:00", "2025-01-31"]);
    case "list":
      return Array.from({ length: dice.pick([0, 1, 1, 1, 2, 4]) }, () => randomValue(dice, type.items, key));
    case "map":
      return { [keyFor(dice, type.values)]: randomValue(dice, type.values, key) };
    case "object": {
      const chosen = [...type.fields].filter(([name]) =>
        dice.chance(type.required.includes(name) ? 90 : 130 / (type.fields.size + 1)),
      );
      return Object.fromEntries(chosen.map(([name, field]) => [name, randomValue(dice, field.type, name)]));
    }
    default:
      return dice.pick((dice.chance(50) && textsByKey.get(key)) || TEXTS);
  }
}

/** A field or an item, written or not. */
interface Site {
  holder: Fields;
  step: string;
  /** The name of the nearest field. */
  key: string;
  type: Type;
}

/** Sites by their field in the schema, so that a rare field is chosen as often as a common one. */
function sitesOf(object: Fields, rootType: Type): { written: Site[][]; unwritten: Site[][] } {
  const [written, unwritten] = [new Map<string, Site[]>(), new Map<string, Site[]>()];
  (function visit(value: unknown, type: Type, pointer: string, group: string, key: string): void {
    if (typeof value !== "object" || value === null || Array.isArray(value) !== (type.kind === "list")) return;
    const holder = value as Fields;
    for (const step of type.kind === "object" ? type.fields.keys() : Object.keys(holder)) {
      const inner = childType(type, step);
      if (!inner || LEFT_ALONE.has(`${pointer}/${step}`)) continue;
      const [name, field] = type.kind === "object" ? [`${type.name}.${step}`, step] : [`${group}[]`, key];
      const sites = step in holder ? written : unwritten;
      sites.set(name, [...(sites.get(name) ?? []), { holder, step, key: field, type: inner }]);
      visit(holder[step], inner, `${pointer}/${step}`, name, field);
    }
  })(object, rootType, "", "", "");
  return { written: [...written.values()], unwritten: [...unwritten.values()] };
}

export function mutate(dice: Dice, object: Fields, rootType: Type): void {
  const { written, unwritten } = sitesOf(object, rootType);
  const isNew = dice.chance(30);
  const peers = dice.pick(isNew ? unwritten : written);
  const { holder, step, key, type } = dice.pick(peers);
  const value = holder[step];
  const roll = isNew ? 100 : dice.below(100);
  if (roll < 18) {
    if (Array.isArray(holder)) holder.splice(Number(step), 1);
    else delete holder[step];
  } else if (roll < 21) holder[step] = structuredClone(dice.pick<unknown>(MISFITS));
  else if (roll < 23 && !Array.isArray(holder)) {
    delete holder[step];
    holder[dice.pick([`${step}s`, step.toUpperCase(), step.slice(1)])] = value;
  } else if (roll < 35 && peers.length > 1) {
    const peer = dice.pick(peers);
    holder[step] = structuredClone(peer.holder[peer.step]);
  } else if (roll < 75 && Array.isArray(value) && value.length > 0) value.push(structuredClone(dice.pick(value)));
  else if (roll < 85 && type.kind === "map" && typeof value === "object")
    Object.assign(value ?? {}, randomValue(dice, type, key));
  else if (!isNew && type.kind === "object" && dice.chance(80)) mutate(dice, object, rootType);
  else holder[step] = randomValue(dice, type, key);
}
