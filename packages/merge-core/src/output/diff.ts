import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { titleOf } from "../kubernetes/workload.ts";
import type { Merged } from "../stack/merged.ts";
import { equal } from "../tree/equal.ts";
import { oneLine } from "./place.ts";

function unifiedDiff(before: { name: string; text: string }, after: { name: string; text: string }): string {
  return createTwoFilesPatch(oneLine(before.name), oneLine(after.name), before.text, after.text, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

/** A unified diff from the base to the result, both written alike. It is empty when nothing changed. */
export function writeDiff({ base, result }: Pick<Merged, "base" | "result">): string {
  if (equal(base, result)) return "";
  return unifiedDiff(
    { name: `base/${titleOf(base)}`, text: writeYaml(base) },
    { name: `merged/${titleOf(result)}`, text: writeYaml(result) },
  );
}
