import { deriveText } from "@podloom/merge-core/derive/derive-text";
import { oneLine } from "@podloom/merge-core/output/place";
import { Refusal } from "@podloom/merge-core/refusal";
import { colorsFor } from "../colors.ts";
import { EXIT } from "../exit-status.ts";
import { readText } from "../read-file.ts";
import { UsageError } from "../usage-error.ts";
import type { DeriveFlags } from "./command.ts";

const colors = colorsFor(process.stderr);

export async function derive(
  base: string,
  desired: string,
  { engine, option, root, from, output }: DeriveFlags,
): Promise<void> {
  if ([base, desired, from].filter((path) => path === "-").length > 1)
    throw new UsageError("Only one file can be standard input.");
  try {
    const answer = await deriveText({
      base: { text: await readText(base) },
      desired: { text: await readText(desired) },
      text: from === undefined ? undefined : await readText(from),
      engine,
      options: option,
      root,
    });
    process.stdout.write(output === "json" ? `${JSON.stringify(answer)}\n` : answer.text);
    for (const remark of answer.remarks) console.error(`${colors.cyan("info")}: ${oneLine(remark)}`);
    for (const { field, reason } of answer.unreachable)
      console.error(`${colors.red("unreachable")}: ${oneLine(`${field}: ${reason}`)}`);
    process.exitCode = answer.unreachable.length > 0 ? EXIT.failed : EXIT.ok;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { layer, line } = error.toJSON();
    const place = [[base, from ?? "override", desired][layer], line].filter(Boolean).join(":");
    if (output === "json") console.log(JSON.stringify({ error }));
    console.error(`${colors.bold(oneLine(place))}: ${colors.red("refused")}: ${oneLine(error.message)}`);
    process.exitCode = EXIT.refused;
  }
}
