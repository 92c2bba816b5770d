// Random workloads and patches. Keys come from small sets, so that a patch and a base meet, and duplicates are common.
import fc from "fast-check";
import type { Json } from "../../src/tree/json.ts";
import { childPointer, parsePointer } from "../../src/tree/path.ts";

export type JsonMap = Record<string, Json>;
type Arbitrary<Value = Json> = fc.Arbitrary<Value>;

/**
 * - `tidy`: no list has a key twice, and no item lacks its key.
 * - `messy`: a base as people write it, with duplicates and nulls.
 * - `patch`: also directives, missing keys and values of the wrong shape.
 */
export type Manner = "tidy" | "messy" | "patch";

const oneOf = <Value extends Json>(...values: Value[]): Arbitrary<Value> => fc.constantFrom(...values);
const rarely = <Usual, Odd>(usual: Arbitrary<Usual>, odd: Arbitrary<Odd>, oneIn: number): Arbitrary<Usual | Odd> =>
  fc.oneof({ arbitrary: usual, weight: oneIn - 1 }, { arbitrary: odd, weight: 1 });
const absent = fc.constant(undefined);
const isMap = (value: Json | undefined): value is JsonMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const defined = (entries: Record<string, Json | undefined>): JsonMap =>
  Object.fromEntries(Object.entries(entries).filter((entry): entry is [string, Json] => entry[1] !== undefined));

const word = oneOf("a", "b", "c", "d");
const text = oneOf("one", "two", "4", "true", "yes", "", "a: b", "$(A)");
const anyValue = oneOf<Json>("one", "4", 5, 1.5, 2_000_000, true, null, [], {}, ["a"], { a: "b", c: null }, [
  { name: "a", value: null },
]);

/** The merge key of each list that is generated. A list of plain values has "". */
const MERGE_KEYS: Record<string, string> = {
  containers: "name",
  initContainers: "name",
  env: "name",
  volumes: "name",
  imagePullSecrets: "name",
  schedulingGates: "name",
  volumeMounts: "mountPath",
  ports: "containerPort",
  hostAliases: "ip",
  topologySpreadConstraints: "topologyKey",
  finalizers: "",
  args: "",
};

/** A `$setElementOrder` for one of a map's lists: the patch's own order, with other keys mixed in. */
function withOrder(fields: JsonMap, name: string, extras: [number, Json][]): JsonMap {
  const key = MERGE_KEYS[name] ?? "";
  const items = Array.isArray(fields[name]) ? (fields[name] as Json[]) : [];
  const order = items.flatMap((item): Json[] => {
    if (!isMap(item)) return [item];
    return item.$patch ? [] : [defined({ [key]: item[key] })];
  });
  for (const [place, value] of extras) order.splice(place, 0, key ? { [key]: value } : value);
  return { ...fields, [`$setElementOrder/${name}`]: order };
}

function withDirectives(plain: Arbitrary<JsonMap>, names: string[]): Arbitrary<JsonMap> {
  const lists = names.filter((name) => name in MERGE_KEYS);
  const sets = lists.filter((name) => MERGE_KEYS[name] === "");
  const extras = fc.array(fc.tuple(fc.nat(3), word), { maxLength: 3 });
  const options: [number, Arbitrary<JsonMap>][] = [
    [40, plain],
    [
      2,
      fc
        .tuple(plain, rarely(oneOf("delete", "replace"), oneOf("merge", "other"), 8))
        .map(([fields, $patch]) => ({ ...fields, $patch })),
    ],
    [
      1,
      fc
        .tuple(plain, fc.subarray(names))
        .map(([fields, more]) => ({ ...fields, $retainKeys: [...Object.keys(fields), ...more] })),
    ],
  ];
  if (lists.length > 0) options.push([8, fc.tuple(plain, oneOf(...lists), extras).map((parts) => withOrder(...parts))]);
  if (sets.length > 0) {
    // kubectl takes a list and the deletions from it in a random order, so a patch never has both.
    const deleting = fc.tuple(plain, oneOf(...sets), fc.array(word, { maxLength: 2 }));
    options.push([
      3,
      deleting.map(([fields, name, values]) =>
        defined({ ...fields, [name]: undefined, [`$deleteFromPrimitiveList/${name}`]: values }),
      ),
    ]);
  }
  return fc.oneof(...options.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

function shapesFor(manner: Manner) {
  const isPatch = manner === "patch";
  const object = (
    optional: Record<string, Arbitrary>,
    required: Record<string, Arbitrary> = {},
  ): Arbitrary<JsonMap> => {
    const fields: Record<string, Arbitrary<Json | undefined>> = {};
    for (const [name, value] of Object.entries(required))
      fields[name] = manner === "tidy" ? value : rarely(value, absent, isPatch ? 60 : 300);
    for (const [name, value] of Object.entries(optional)) {
      const written = manner === "tidy" ? value : rarely(value, fc.constant(null), isPatch ? 10 : 40);
      fields[name] = isPatch ? rarely(absent, rarely(written, anyValue, 60), 3) : rarely(written, absent, 3);
    }
    const plain = fc.record(fields).map(defined);
    return isPatch ? withDirectives(plain, Object.keys(fields)) : plain;
  };
  const list = (item: Arbitrary, key: string, minLength = 0): Arbitrary => {
    const unique = fc.uniqueArray(item, {
      minLength,
      maxLength: 3,
      selector: (each) => (isMap(each) ? each[key] : each),
    });
    if (manner === "tidy") return unique;
    const odd = oneOf<Json>({ $patch: "replace" }, { $patch: "replace" }, { $patch: "delete" }, {}, null);
    return rarely(unique, fc.array(isPatch && key ? rarely(item, odd, 8) : item, { minLength, maxLength: 4 }), 4);
  };
  const quantity = oneOf<Json>("100m", "2", 1, 3);
  const container = object(
    {
      args: list(word, ""),
      env: list(object({ value: isPatch ? rarely(text, oneOf<Json>(5, false), 5) : text }, { name: word }), "name"),
      ports: list(
        object({ protocol: oneOf("TCP", "UDP"), hostPort: oneOf(8080, 9090) }, { containerPort: oneOf(53, 80, 443) }),
        "containerPort",
      ),
      volumeMounts: list(
        object({ readOnly: fc.boolean() }, { name: word, mountPath: oneOf("/a", "/b", "/c") }),
        "mountPath",
      ),
      resources: object({ limits: object({ cpu: quantity, memory: oneOf("1Gi", "2Gi") }) }),
    },
    { name: word, image: oneOf("app:1", "app:2") },
  );
  const metadata = object({
    labels: object({ tier: word, "example.com/team": isPatch ? rarely(word, fc.constant(5), 5) : word }),
    annotations: object({ note: isPatch ? rarely(text, oneOf<Json>(5, 2_000_000, true), 3) : text }),
    finalizers: list(word, ""),
  });
  const containers = list(container, "name", 1);
  const spec = object(
    {
      initContainers: list(container, "name"),
      volumes: list(
        object({ emptyDir: object({ medium: oneOf("Memory") }), configMap: object({ name: word }) }, { name: word }),
        "name",
      ),
      nodeSelector: object({ disk: word, zone: text }),
      tolerations: list(object({ value: word }, { key: word }), "key"),
      imagePullSecrets: list(object({}, { name: word }), "name"),
      schedulingGates: list(object({}, { name: word }), "name"),
      hostAliases: list(object({ hostnames: list(word, "") }, { ip: oneOf("10.0.0.1", "10.0.0.2") }), "ip"),
      topologySpreadConstraints: list(
        object(
          { whenUnsatisfiable: oneOf("DoNotSchedule", "ScheduleAnyway"), maxSkew: oneOf(1, 2) },
          { topologyKey: word },
        ),
        "topologyKey",
      ),
      hostNetwork: fc.boolean(),
    },
    { containers },
  );
  return { metadata, spec };
}

const SHAPES = { tidy: shapesFor("tidy"), messy: shapesFor("messy"), patch: shapesFor("patch") };

export interface Kind {
  apiVersion: string;
  kind: string;
  /** Where it keeps its pod template. */
  path: string[];
}

const TEMPLATE = ["spec", "template"];
const JOB_TEMPLATE = ["spec", "jobTemplate", ...TEMPLATE];

export const currentKinds = fc.constantFrom<Kind>(
  { apiVersion: "v1", kind: "Pod", path: [] },
  ...["Deployment", "StatefulSet", "DaemonSet"].map((kind) => ({ apiVersion: "apps/v1", kind, path: TEMPLATE })),
  { apiVersion: "batch/v1", kind: "Job", path: TEMPLATE },
  { apiVersion: "batch/v1", kind: "CronJob", path: JOB_TEMPLATE },
);

/** Now and then a retired version or a custom kind. */
export const kinds = rarely(
  currentKinds,
  fc.constantFrom<Kind>(
    { apiVersion: "batch/v1beta1", kind: "CronJob", path: JOB_TEMPLATE },
    { apiVersion: "apps/v1beta1", kind: "StatefulSet", path: TEMPLATE },
    { apiVersion: "apps/v1beta2", kind: "Deployment", path: TEMPLATE },
    { apiVersion: "extensions/v1beta1", kind: "DaemonSet", path: TEMPLATE },
    { apiVersion: "argoproj.io/v1alpha1", kind: "Rollout", path: TEMPLATE },
  ),
  8,
);

/** An object called `web`, or a patch that names it. It has the right shape, and need not be valid to a server. */
export function workloads({ apiVersion, kind, path }: Kind, manner: Manner): Arbitrary<JsonMap> {
  const { metadata, spec } = SHAPES[manner];
  return fc.tuple(metadata, fc.record({ metadata, spec })).map(([own, pod]) => {
    const body = path.reduceRight<JsonMap>((inner, key) => ({ [key]: inner }), { ...pod });
    return { apiVersion, kind, ...body, metadata: { name: "web", ...own } };
  });
}

function pointersIn(value: Json, pointer: string): string[] {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [pointer, ...children.flatMap(([key, inner]) => pointersIn(inner, childPointer(pointer, key)))];
}

/** Operations whose paths mostly exist in `base`, or nearly do. They leave its kind and name alone. */
export function jsonPatches(base: JsonMap): Arbitrary<Json[]> {
  const own = isMap(base.metadata) ? defined({ ...base.metadata, name: undefined }) : {};
  const pointers = [
    ...pointersIn(own, "/metadata").slice(1),
    ...pointersIn(base.spec ?? {}, "/spec").slice(1),
    "/metadata/annotations/note",
  ];
  const shallow = pointers.toSorted((a, b) => a.length - b.length).slice(0, Math.ceil(pointers.length / 3));
  const existing = fc.oneof(oneOf(...pointers), oneOf(...shallow));
  const step = oneOf("-", "-", "0", "1", "-1", "-2", "01", "+1", "7", "fresh", "a~1b", "");
  const sibling = fc.tuple(existing, step).map(([pointer, last]) => pointer.replace(/[^/]*$/, last));
  const path = rarely(
    rarely(existing, sibling, 3),
    fc.tuple(existing, step).map((parts) => parts.join("/")),
    8,
  );
  const valueAt = (pointer: string): Json =>
    parsePointer(pointer).reduce<Json | undefined>((node, key) => (node as JsonMap | undefined)?.[key], base) ?? null;
  const operation = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ op: oneOf("add", "replace"), path, value: rarely(anyValue, absent, 20) }).map(defined),
    },
    { weight: 2, arbitrary: fc.record({ op: oneOf("remove"), path }).map(defined) },
    { weight: 3, arbitrary: fc.record({ op: oneOf("move", "copy"), from: path, path }).map(defined) },
    { weight: 1, arbitrary: path.map((pointer) => ({ op: "test", path: pointer, value: valueAt(pointer) })) },
  );
  return fc.array(operation, { minLength: 1, maxLength: 3 });
}
