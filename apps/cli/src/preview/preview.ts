import { compose } from "@podloom/merge-core/compose";
import { AnswerWriter } from "@podloom/merge-core/output/answer";
import { writeYaml } from "@podloom/merge-core/formats/yaml/write-yaml";
import { readText } from "../read-file.ts";
import type { PreviewFlags } from "./command.ts";
import type { LayerFlag } from "./layer-flags.ts";

export async function preview(bases: string[], layerFlags: LayerFlag[], flags: PreviewFlags): Promise<number> {
  const layers = await Promise.all(
    layerFlags.map(async ({ file, ...layer }) => ({ ...layer, name: file, text: await readText(file) })),
  );
  const answer = new AnswerWriter();
  const shared = await compose({ version: 1, base: { text: await readText(bases[0] ?? "-") }, layers }, (outcome) => {
    if (flags.output === "json") answer.add(outcome);
    else if (outcome.analysis) process.stdout.write(`---\n${writeYaml(outcome.analysis.merged.result)}`);
  });
  if (flags.output === "json") console.log(answer.finish(shared));
  return 0;
}
