import { describe, expect, test } from "vitest";
import { lacks } from "../../../../scripts/local/programs.ts";
import { TofuProject } from "../../../../scripts/differential/terraform/tofu.ts";
import { toJson } from "../../src/tree/json.ts";
import { nodeAt, stringOf } from "../../src/tree/query.ts";
import { merge, refusalOf } from "../support/merge.ts";

const LOCALS = `locals {
  people = [{ name = "a", tags = ["x", "y"] }, { name = "b", tags = ["z"] }]
  limits = { cpu = 2, "é" = true }
}
`;
const pod = (lines: string) =>
  `${LOCALS}resource "kubernetes_pod_v1" "a" {\n  metadata {\n    name = "a"\n${lines}\n  }\n  spec {\n    container {\n      name = "a"\n    }\n  }\n}\n`;

async function evaluated(expression: string) {
  const { result } = await merge(pod(`annotations = { value = jsonencode(${expression}) }`));
  const node = nodeAt(result, ["metadata", "annotations", "value"]);
  return JSON.parse(stringOf(node) ?? JSON.stringify(node && toJson(node)));
}

const EXPRESSIONS = [
  ...["1 + 2 * 3 - 4 - 5", "7 % 4 / 2", "-local.limits.cpu", "1e3", "1 < 2 == true", "!true || 1 >= 1 && false"],
  ...['true ? "a" : false ? "b" : "c"', "true ? false ? 1 : 2 : 3", "(\n1 +\n2)", "local.limits.é"],
  ...["local.people[*].name", "local.people.*.tags[0]", "local.people[*].tags[0]", "local.people.1.name"],
  ...['{ for p in local.people : p.name => p.tags if p.name != "b" }', "[for i, p in local.people : i]"],
  ...[
    '{ for p in local.people : "k" => p.name... }',
    '{ a = upper("x")\n b = local.people[0].name, null = 1, ("c") : 2 }',
  ],
  ...['" lead ${1}  ${2} # no comment"', '"$${a} %%{b} $$${c} $ %"', '"\\t\\"\\\\ \\u00e9 \\U0001F600"'],
  ...['"a ${~ "b" ~} c"', '"%{ if false } a %{ else } b %{ endif }%{ for t in ["x", "y"] }<${t}>%{ endfor }"'],
  '<<EOT\n  keep \\n "this"\nEOT2 ${1}\nEOT\n',
  "<<-EOT\n    a\n\n      ${1} b\n    %{ for n in [1, 2] ~}\n    ${n}\n    %{ endfor ~}\n  EOT\n",
  ...["merge(local.limits, { cpu = 3 })", 'concat(["a"], ["b"])', 'lookup(local.limits, "gpu", 0)', "max([1, 3]...)"],
  ...['format("%s-%03d-%.1f", "a", 7, 1.25)', "tostring(12)", 'tonumber("3")', 'join(",", keys(local.limits))'],
  ...['split("/", "a/b")', 'replace("a-b", "-", "_")', 'coalesce("", "b")', "length(local.people)", "range(3)"],
  ...['try(local.limits.gpu, "none")', "flatten(local.people[*].tags)", 'toset(["b", "a", "b"])', 'base64encode("é")'],
];

test.skipIf(lacks("terraform"))("expressions have the values that OpenTofu gives them", async () => {
  const project = new TofuProject();
  try {
    project.write("main.tf", `${LOCALS}output "all" {\n  value = jsonencode([\n${EXPRESSIONS.join(",\n")}\n])\n}\n`);
    expect(project.run(["apply", "-auto-approve"])).toMatchObject({ ok: true });
    const real = JSON.parse(project.run(["output", "-raw", "all"]).stdout);
    for (const [index, expression] of EXPRESSIONS.entries())
      expect.soft(await evaluated(expression), expression).toEqual(real[index]);
  } finally {
    project.remove();
  }
});

test("what only running would give is unknown, with its expression", async () => {
  const { result } = await merge(pod("labels = { a = data.x.y.z }"));
  expect(nodeAt(result, ["metadata", "labels", "a"])).toMatchObject({ kind: "unknown", expression: "data.x.y.z" });
});

describe("bad input names its cause and its line", () => {
  test.each([
    ["namespace = 'a'", "single quotes"],
    ['namespace = "a', "not closed on its line"],
    ['namespace = "a\\d"', "no such escape"],
    ["namespace =\nlabels = {}", "ends too early"],
    ['namespace = "a" +\n"b"', "ends too early"],
    ['namespace = "a" labels = {}', "a new line"],
    ["labels = { a = 1 b = 2 }", "a comma or a new line"],
    ["namespace = <<EOT\na", "heredoc"],
    ['namespace = lower("a"', "never closed"],
    ['namespace = "a" ; ', "`;` cannot stand here"],
    ['name = "b"', "already set on line 7"],
    ["labls = {}", "labels"],
    ["lables {}", "lables"],
  ])("%j", async (lines, cause) => {
    expect(await refusalOf(merge(pod(lines)))).toMatchObject({ line: 8, message: expect.stringContaining(cause) });
  });

  test("a file with no workload", async () => {
    const { message } = await refusalOf(merge('resource "aws_s3_bucket" "a" {\n}\n'));
    expect(message).toContain("kubernetes_");
  });

  test.each([
    ["deep nesting", `labels = ${"[".repeat(200)}${"]".repeat(200)}`],
    ["too many tokens", `labels = [${"1,".repeat(600_000)}]`],
    ["an expansion bomb", "labels = [for a in range(999) : [for b in range(999) : range(999)]]"],
  ])("%s", async (_name, lines) => {
    expect(await refusalOf(merge(pod(lines)))).toMatchObject({ code: "limit" });
  });
});
