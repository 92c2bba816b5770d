import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../../../scripts/local/programs.ts";
import { findEngine } from "../../../src/engines/registry.ts";
import { merge, refusalOf } from "../../support/merge.ts";
import { recordedCases } from "../../support/recorded-cases.ts";
import { podOf, pythonWith, realPods } from "./pods.ts";

const SPELLINGS = [
  ..."yes No ON off y n true TRUE tRue ~ null Null = << .inf -.inf .nan -0.0 -0 1e3 1.0e+16 1.5e-7 3.10 0755 0o17 089".split(
    " ",
  ),
  ..."0x1F 0x_ 0b11 1_000 12:30 1:2:3.5 90.9 9007199254740993 2024-01-02 2024-02-30 2024-1-2 2024-01-02T03:04:05Z".split(
    " ",
  ),
  ...["2024-01-02 3:04:05.60 -2:30", '"2024-01-02T03:04:05.5+01:00"', "!!str 1", "!!int 0x10", "!!float 1.5", "!Ref x"],
  ...['""', '"false"', '" 8_0 "', '"+5"', '"1.0"', "run.sh", "é😀", "[]", "{}", "[null]", "[name]", "{name: x}"],
  ...[
    `[a, "it's", 'a"b', "'\\"", "\\t\\0\\u00a0é\\u2028", 1.0, yes, ~, .inf, 2024-01-02, 2024-01-02 03:04:00 -1]`,
    "{a: [1, {b: c}]}",
  ],
];

const inContainer = (field: string) => `spec:\n  containers:\n  - name: a\n    ${field}`;
const PLACES = [
  ...["image:", "tty:", "args:", "env:", "envFrom:", "resources:", "args:\n    -"].map(inContainer),
  inContainer("livenessProbe:\n      tcpSocket:\n        port:"),
  "spec:\n  containers: []\n  priority:",
  "spec:\n  containers:",
  "metadata:",
  "metadata:\n  labels:",
  "metadata:\n  labels:\n    a:",
  "metadata:\n  creationTimestamp:",
];

const PYTHON = [
  ['A = "x"\nA = A + "y"', "image=A"],
  ["N = 2", 'image=f"{N * 3}{{}}{1.0}{True}{None}" "-" f\'{"q"}\\n\''],
  [
    "",
    String.raw`args=["\x41\101\u00e9\U0001F600\d", r"\n\"", """a\
b""", 'a' "b", u"c"]`,
  ],
  ["", "args=[1, 1., 1e3, 1e16, -0.0, 0x1F, 0o17, 1_0, True, 7 // -2, 2 ** 10, 12345678901234567890]"],
  [
    "",
    'args=["%s-%d%%" % ("a", 2), "{} {x}{{".format(1, x="b"), "-".join(["a", "b"]), "Ab".lower(), "a_b".replace("_", "-")]',
  ],
  ['A = ["a"]\nB, (C, D) = "b", ["c", "d"]', 'args=[*A, B, *(C, D)] + A, command=("x",)'],
  [
    'A = {"cpu": 1}\nB = {**A, "memory": "1Gi"} | {"cpu": 2}',
    "resources=k8s.V1ResourceRequirements(limits=B, requests=dict(A, x=B['cpu']))",
  ],
  ['SIZES = {"s": {"image": "a"}}', '**SIZES["s"], working_dir=SIZES.get("l", "none")'],
  ['ENV = {"A": "1", "B": 2}', "env=[k8s.V1EnvVar(name=k, value=v) for k, v in ENV.items()]"],
  [
    'def image(name, /, tag="1", *rest, sep=":", **more):\n    full = name + sep + tag\n    return full',
    'image=image("a", sep="@")',
  ],
  ['var = lambda n: k8s.V1EnvVar(n, str(int("07")))', 'env=[var("A"), var("B")]'],
  ['import copy\nA = [["a"]]\nB = copy.deepcopy(A)\nB[0].append("b")', "args=A[0]"],
  ['A = "a"\ndef f():\n    A = "b"\n    return A\nB = f()', "args=[A, B]"],
  [
    "from kubernetes.client.models.v1_env_var import V1EnvVar as Var\nfrom kubernetes import client as c",
    'env=[Var("A"), c.V1EnvVar("B")]',
  ],
  [
    "try:\n    from kubernetes.client import models as m\nexcept ImportError:\n    m = None",
    "resources=m.V1ResourceRequirements()",
  ],
  ["def g():\n    yield\nA = \\\r\n  'a'", 'image=A, tty="False", resources={"limits": {"cpu": 0.5}, "max_cpu": 1}'],
  ["", "image=0755"],
  ["", 'image="a", image="b"'],
  ["", '"positional"'],
  ["A = 'open", "image=A"],
  ["A = 1\n  B = 2", "image=A"],
  ['k8s.V1Container(image="unused")', ""],
];

async function disagreements(language: "yaml" | "python", texts: string[], read = podOf) {
  const real = realPods(language, texts);
  const rows = await Promise.all(
    texts.map(async (text, index) => ({ text, real: real[index], ours: await read(text) })),
  );
  return rows.filter((row) => !isDeepStrictEqual(row.real, row.ours));
}

async function exported(text: string) {
  const merged = await merge("", { engine: "airflow", text });
  return findEngine("airflow")?.exports?.[0]?.write(merged, merged.stages[0]);
}

describe.skipIf(lacks("python"))("beside CPython, PyYAML and the Kubernetes client", () => {
  test("reads every spelling in every type of field alike, in a layer and in the base", async () => {
    const digits = fc.string({ unit: fc.constantFrom(..."00112789._:+-exb".split("")), minLength: 1, maxLength: 6 });
    const numeric = fc.sample(digits, { seed: 1, numRuns: 600 }).filter((text) => !/^-$|:$/.test(text));
    const texts = [
      ...PLACES.flatMap((place) => SPELLINGS.map((spelling) => `${place} ${spelling}\n`)),
      ...numeric.flatMap((text) => [
        `${inContainer("image:")} ${text}\n`,
        `spec:\n  containers: []\n  priority: ${text}\n`,
      ]),
    ];
    const inBothRoles = async (text: string) => {
      const pod = await podOf(text);
      expect(await podOf("", text), text).toEqual(pod);
      return pod;
    };
    // The client also guesses at times in other formats than RFC 3339, which Podloom refuses.
    const found = await disagreements("yaml", texts, inBothRoles);
    expect(found.filter(({ text, ours }) => ours !== null || !text.includes("creationTimestamp"))).toEqual([]);
  });

  test("works out the same values from Python as running it gives", async () => {
    const texts = PYTHON.map(([before = "", fields = ""]) => pythonWith(before, fields));
    expect(await disagreements("python", texts)).toEqual([]);
  });

  test("exports Python that builds the same pod, when run and when read", async () => {
    const awkward = fc.string({ unit: fc.constantFrom(...Array.from("\"'\\\n\r\t\0{}#ax é😀\u2028")) });
    const labels = fc.dictionary(awkward, awkward);
    const layers = [
      ...recordedCases("airflow").flatMap((each) =>
        each.expect.result ? (each.composition.layers[0]?.text ?? []) : [],
      ),
      ...fc.sample(labels, { seed: 1, numRuns: 50 }).map((each) => JSON.stringify({ metadata: { labels: each } })),
    ];
    const pods = await Promise.all(layers.map((text) => podOf(text)));
    const texts = await Promise.all(layers.map(async (text) => (await exported(text))?.files[0]?.text ?? ""));
    expect(realPods("python", texts)).toEqual(pods);
    expect(await Promise.all(texts.map((text) => podOf(text)))).toEqual(pods);
  });
});

describe("the Python export", () => {
  test("lists the keys that Airflow would drop", async () => {
    const { omitted } = (await exported("spec: {containers: [], node_selector: {a: b}}")) ?? {};
    expect(omitted).toEqual([{ path: "/spec/node_selector", reason: expect.stringContaining("`nodeSelector`") }]);
  });

  test.each([pythonWith("import os", 'image=os.environ["IMAGE"]'), "metadata:\n  name: __MASKED_1__"])(
    "refuses a value that is out of sight: %#",
    async (text) => expect(await refusalOf(exported(text))).toMatchObject({ code: "unknown-value", line: 2 }),
  );
});
