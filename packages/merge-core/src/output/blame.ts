import type { Composition } from "../composition.ts";
import { emitYaml } from "../formats/yaml/write-yaml.ts";
import { describeManager, managersAt } from "../live/managers.ts";
import type { Merged } from "../stack/merged.ts";
import type { Node } from "../tree/node.ts";
import { lineOf } from "../tree/origin.ts";
import { isLeaf } from "../tree/query.ts";
import { oneLine, placeName } from "./place.ts";

/** One long line should not push every comment off the screen. */
const FARTHEST_COLUMN = 72;

/** The result as YAML, with each value's origin as an aligned comment. It is still a valid manifest. */
export function writeBlame({ base, result }: Merged, composition: Composition): string {
  const blame = ({ origin }: Node): string => {
    const place = placeName(composition, { layer: origin.source.layer, line: lineOf(origin) });
    if (origin.madeBy) return `${place} (${origin.madeBy.isDefault ? "default" : origin.madeBy.id})`;
    const managers = managersAt(base, origin);
    return managers.length > 0 ? `${place} by ${oneLine(managers.map(describeManager).join("; "))}` : place;
  };
  const lines: { text: string; comment: string | undefined }[] = [];
  let column = 0;
  emitYaml(result, undefined, {
    enter: () => undefined,
    line(text, node, _place, continues) {
      const comment = isLeaf(node) && !continues ? blame(node) : undefined;
      if (comment && text.length <= FARTHEST_COLUMN) column = Math.max(column, text.length);
      lines.push({ text, comment });
    },
  });
  return lines.map(({ text, comment }) => (comment ? `${text.padEnd(column)}  # ${comment}\n` : `${text}\n`)).join("");
}
