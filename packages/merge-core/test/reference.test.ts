// Writes the manual's reference tables from the code. After a change, run `npx vitest run reference -u`.
import { expect, test } from "vitest";
import { FINDING_CATALOGUE } from "../src/catalogue/finding-catalogue.ts";
import { ENGINES } from "../src/engines/registry.ts";
import { yamlRules } from "../src/formats/yaml/rules.ts";
import { overlayRules } from "../src/overlay/rules.ts";
import { stackRules } from "../src/stack/rules.ts";

const NOTICE = "<!-- Generated from the code by `npx vitest run reference -u`. -->";

function table(head: string[], rows: string[][]) {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

const page = (...parts: string[]) => `${[NOTICE, ...parts].join("\n\n")}\n`;

test("the table of rules is current", async () => {
  const groups = [
    ...ENGINES,
    { label: "kustomize overlays", rules: Object.values(overlayRules) },
    { label: "Every tool", rules: [...Object.values(yamlRules), ...Object.values(stackRules)] },
  ];
  const sections = groups.flatMap(({ label, rules }) => [
    `## ${label}`,
    table(
      ["Rule", "What the tool does", "Warning"],
      rules.map(({ id, text, warning }) => [`\`${id}\``, text, warning ? `\`${warning.code}\`` : ""]),
    ),
  ]);
  const lead = "The cascade cites these sentences, and `provenance[].rule` in the API gives their ids.";
  await expect(page("# Rules", lead, ...sections)).toMatchFileSnapshot("../../../docs/reference/rules.md");
});

test("the table of findings is current", async () => {
  const sections = Object.entries({ error: "Errors", warning: "Warnings", info: "Notes" }).flatMap(
    ([wanted, title]) => {
      const entries = FINDING_CATALOGUE.filter(({ severity }) => severity === wanted);
      const rows = entries.map(({ code, meaning, tool = "" }) => [`\`${code}\``, meaning, tool]);
      return [`## ${title}`, table(["Code", "Meaning", "Only under"], rows)];
    },
  );
  const lead = "[Findings](../findings.md) says how they are checked. `--ignore CODE` leaves out any but an error.";
  await expect(page("# Finding codes", lead, ...sections)).toMatchFileSnapshot("../../../docs/reference/findings.md");
});
