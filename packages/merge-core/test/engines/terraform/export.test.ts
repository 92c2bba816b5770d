import fc from "fast-check";
import { expect, test } from "vitest";
import { TofuProject } from "../../../../../scripts/differential/terraform/tofu.ts";
import { lacks } from "../../../../../scripts/local/programs.ts";
import { exportHcl } from "../../../src/engines/terraform/export-hcl.ts";
import { terraformRules } from "../../../src/engines/terraform/rules.ts";
import { storedChanges } from "../../../src/impact/stored-changes.ts";
import { writeJson } from "../../../src/formats/write-json.ts";
import { toPointer } from "../../../src/tree/path.ts";
import { forEachLeaf } from "../../../src/tree/query.ts";
import { merge, mergeOne } from "../../support/merge.ts";
import { recordedCases } from "../../support/recorded-cases.ts";

const accepted = recordedCases("validity").filter(
  ({ expect: { invalid }, composition }) =>
    invalid?.length === 0 && !/ReplicaSet|Replication/.test(composition.base.text),
);

function isProviders(node) {
  let isMade = true;
  forEachLeaf(node, ({ origin }) => (isMade &&= [terraformRules.default, terraformRules.zero].includes(origin.madeBy)));
  return isMade;
}

test("reading an export gives the workload, less what is listed and plus the provider's defaults", async () => {
  const text = fc.array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom("${", "%{", "$", "\n", '"', "\\", "EOT", " "),
    ),
  );
  const property = fc.asyncProperty(fc.constantFrom(...accepted), text, async ({ composition }, parts) => {
    const note = { metadata: { annotations: { [`example.com/note`]: `x${parts.join("")}` } } };
    const workload = JSON.parse(writeJson((await mergeOne(composition)).result));
    const { result } = await merge(
      JSON.stringify({ ...workload, metadata: { ...workload.metadata, ...note.metadata } }).replace(
        /[^ -~]/gu,
        escaped,
      ),
    );
    const { files, omitted } = exportHcl(result);
    const unexplained = storedChanges(result, (await merge(files[0].text)).result)
      .filter(({ after }) => !after || !isProviders(after))
      .map(({ trail }) => toPointer(trail.map(({ step }) => step)))
      // The export repeats the pod's `true` in a container, where the provider would send `false`.
      .filter((path) => !/ontainers\/\d+\/securityContext\/runAsNonRoot$/.test(path))
      .filter((path) => !omitted.some((each) => path.startsWith(each.path) || each.path.startsWith(path)));
    expect(unexplained).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

const escaped = (character: string) => `\\U${character.codePointAt(0).toString(16).padStart(8, "0")}`;

test.skipIf(lacks("terraform"))("exports pass tofu validate and tofu fmt", async () => {
  const project = new TofuProject();
  try {
    for (const [index, { composition }] of accepted.entries()) {
      const [{ text }] = exportHcl((await mergeOne(composition)).result).files;
      project.write(`w${index}.tf`, text.replace(/^(resource \S+) \S+/, `$1 "w${index}"`));
    }
    for (const command of [["validate"], ["fmt", "-check", "-diff"]]) {
      const { ok, output } = project.run(command);
      expect(ok, output).toBe(true);
    }
  } finally {
    project.remove();
  }
});
