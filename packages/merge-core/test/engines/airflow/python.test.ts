import { describe, expect, test } from "vitest";
import { recognise } from "../../../src/engines/registry.ts";
import { provenanceOf } from "../../../src/provenance/origins.ts";
import { toJson } from "../../../src/tree/json.ts";
import { merge, refusalOf } from "../../support/merge.ts";
import { expectWholeTrace } from "../../support/recorded-cases.ts";
import { podOf, pythonWith } from "./pods.ts";

const BASE = "spec: {containers: [{name: base, image: old, env: [{name: A}], resources: {limits: {cpu: '1'}}}]}";
const over = (text: string, options = {}) => merge(BASE, { engine: "airflow", text, options });
const labelled = (value: string) => `k8s.V1Pod(metadata=k8s.V1ObjectMeta(labels={"size": ${value}}))`;

describe("a value that only running would give", () => {
  test.each([
    ["a call", 'import os\nA = os.environ.get("A", "a")', 'os.environ.get("A", "a")'],
    ["an import", "from settings import A", "A"],
    ["a branch", 'A = ["a"]\nif __name__:\n    A = ["b"]', "A"],
    ["a handler", 'try:\n    A = ["a"]\nexcept Exception:\n    A = ["b"]', "A"],
    ["a case", 'A = ["a"]\nmatch __name__:\n    case "x":\n        A = ["b"]', "A"],
    ["a loop", 'A = ["a"]\nfor n in range(2):\n    A = A + ["b"]', "A"],
    ["a choice", 'A = ["a"] if __name__ else ["b"]', '["a"] if __name__ else ["b"]'],
    ["a method", 'A = ["a"]\nA.append("b")', 'A.append("b")'],
    ["an alias", 'A = ["a"]\nB = A\nB += ["b"]', 'B += ["b"]'],
    ["an item", 'A = ["a"]\nA[0] = "b"', 'A[0] = "b"'],
    ["a loop's variable", 'A = ["a"]\nfor each in [A]:\n    each.clear()', "each.clear()"],
    ["a foreign function", 'from tools import pad\nA = ["a"]\npad(A)', "pad(A)"],
    ["a function", 'A = ["a"]\ndef pad(items):\n    items.pop()\npad(A)', "items.pop()"],
    ["an object that keeps it", 'A = ["a"]\nbox = Box(items=A)\nbox.items.pop()', "box.items.pop()"],
    ["a decorated function", 'A = ["a"]\n@cache\ndef pad(items):\n    items.pop()\npad(A)', "items.pop()"],
    ["a global", 'A = ["a"]\ndef swap():\n    global A\n    A = ["b"]\nswap()', "A"],
    ["a wildcard", 'A = ["a"]\nfrom local_settings import *', "A"],
    ["an early return", 'def f():\n    if __name__:\n        return ["a"]\n    return ["b"]\nA = f()', "f()"],
    ["a format", 'A = f"{3:02}"', 'f"{3:02}"'],
  ])("is unknown after %s", async (_cause, before, expression) => {
    const pod = await podOf(pythonWith(before, "args=A"), BASE);
    expect(pod.spec.containers[0].args).toBe(`<unknown: ${expression}>`);
  });

  test("leaves the fields around it known", async () => {
    const after = 'executor_config["pod_override"].spec.containers[0].image = "new"';
    const merged = await over(pythonWith("from shared import MORE", 'env=[*MORE, k8s.V1EnvVar("B")]', after));
    expect(toJson(merged.result)).toMatchObject({
      spec: {
        containers: [
          { name: "base", image: `<unknown: ${after}>`, env: [{ name: "A" }, "<unknown: *MORE>", { name: "B" }] },
        ],
      },
    });
    expectWholeTrace(merged);
  });

  test("makes the whole pod unknown when it is the executor_config", async () => {
    const merged = await over('from shared import BIG\nOperator(task_id="a", executor_config=BIG)');
    expect(toJson(merged.result)).toEqual({ metadata: "<unknown: BIG>", spec: "<unknown: BIG>" });
  });
});

describe("a DAG file", () => {
  const dag = `from airflow.sdk import dag, task

def config(size):
    return {"pod_override": ${labelled("size")}}

@dag(default_args={"executor_config": config("default")})
def pipeline():
    @task(executor_config=config("small"))
    def extract(): ...

    Bash(task_id="plain")
    Bash(task_id="load", executor_config=config("large"))
`;

  test("offers each override by its task, and starts with the first", async () => {
    const { result, stages } = await over(dag);
    expect(stages[0]?.layer.override.choices?.task?.map(({ value }) => value)).toEqual([
      "default_args",
      "extract",
      "load",
    ]);
    expect(toJson(result)).toMatchObject({ metadata: { labels: { size: "default" } } });
  });

  test("takes the chosen task, with origins on the lines that spell its values", async () => {
    const { result } = await over(dag, { task: "load" });
    expect(toJson(result)).toMatchObject({ metadata: { labels: { size: "large" } } });
    expect(provenanceOf(result)).toContainEqual(
      expect.objectContaining({ path: "/metadata/labels/size", layer: 1, line: 12 }),
    );
  });

  test("offers a task for each turn of a loop over known values", async () => {
    const loop = `${dag}for name, size in {"a": "s", "b": "xl"}.items():\n    Bash(task_id=f"load_{name}", executor_config=config(size))`;
    expect(toJson((await over(loop, { task: "load_b" })).result)).toMatchObject({
      metadata: { labels: { size: "xl" } },
    });
  });

  test("refuses a task that has no override", async () => {
    expect(await refusalOf(over(dag, { task: "plain" }))).toMatchObject({
      code: "invalid-option",
      message: expect.stringContaining("`load`"),
    });
  });

  test.each(['print("hello")', `unused = ${labelled('"a"')}\nBash(task_id="a")`, "executor_config = {}"])(
    "changes nothing and says why when it sets no override: %#",
    async (text) => {
      const { base, result, stages } = await over(text);
      expect(result).toBe(base);
      expect(stages[0]?.notes.map(({ rule }) => rule.id)).toEqual(["airflow/no-override"]);
    },
  );
});

test("a fragment may keep its indentation and its comma", async () => {
  const text = `    task_id="a",\n    executor_config={\n        "pod_override": ${labelled('"a"')}\n    },\n`;
  expect(await podOf(text)).toEqual({ metadata: { labels: { size: "a" } } });
});

test("a full_pod_spec is merged as written, and a pod_override as it is read back", async () => {
  const pod = 'k8s.V1Pod(spec=k8s.V1PodSpec(containers=[k8s.V1Container(name="base", image=3, resources={})]))';
  const container = async (text: string) => (await podOf(text, BASE)).spec.containers[0];
  expect(await container(`Pod(full_pod_spec=${pod})`)).toEqual(
    expect.objectContaining({ image: 3, resources: { limits: { cpu: "1" } } }),
  );
  expect(await container(pod)).toEqual(expect.objectContaining({ image: "3", resources: {} }));
});

test.each([
  ["x = 1\ny = k8s.V1Pod(\n  spec=None\n", 2, "never closed"],
  ['x = 1\ny = k8s.V1Pod(kind="Pod)\nz = 2', 2, "no end"],
  ['k8s.V1Pod(\n  kind="Pod"\n  spec=None\n)', 3, "`spec` cannot stand here"],
  ["k8s.V1Pod(\n  spec=[}\n)", 2, "do not match"],
])("a syntax error has its line: %j", async (text, line, reason) => {
  expect(await refusalOf(over(text))).toMatchObject({
    code: "syntax",
    layer: 1,
    line,
    message: expect.stringContaining(reason),
  });
});

test.each([
  ["nested brackets", `A = ${"[".repeat(5000)}${"]".repeat(5000)}`],
  ["nested variables", `A = []\n${"A = [A]\n".repeat(200)}`],
  ["shared lists", `A = ["a"]\n${"A = [A, A]\n".repeat(40)}`],
  ["doubled lists", `A = ["a"]\n${"A = A + A\n".repeat(40)}`],
  ["doubled text", `A = "a"\n${'A = f"{A}{A}"\n'.repeat(40)}`],
  [
    "doubled calls",
    `def f0(): return 1\n${Array.from({ length: 40 }, (_, n) => `def f${n + 1}(): return f${n}() + f${n}()\n`).join("")}A = f40()`,
  ],
])("%s meet a limit", async (_name, before) => {
  expect(await refusalOf(over(pythonWith(before, "args=A")))).toMatchObject({ code: "limit" });
});

test.each([
  ["k8s.V1Pod()", "python"],
  ['# note\n{"pod_override": None}', "python"],
  ["from airflow import DAG", "python"],
  ["metadata:\n  annotations:\n    note: k8s.V1Pod()", undefined],
  ['{"metadata": {"labels": {"pod_override": "a"}}}', undefined],
])("%j is recognised as %s", (text, language) => expect(recognise(text)?.language).toBe(language));
