import { recognise } from "../../engines/registry.ts";
import { nearest } from "../../findings/errors/checks.ts";
import { childType, objectType, type Type } from "../../kubernetes/schema.ts";
import { typeOf } from "../../kubernetes/workload.ts";
import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import type { Path } from "../../tree/path.ts";
import { nodeAt, stringOf } from "../../tree/query.ts";
import type { Fixer, Respelling } from "./fix.ts";

const typeAt = (root: Type | undefined, path: Path): Type | undefined => path.reduce(childType, root);

/** Nothing unless the text spells `word` at `offset`, with or without quotes. */
function replaceWord({ source }: Origin, offset: number, word: string, text: string): Respelling | undefined {
  const start = offset + Number(/["']/.test(source.text.charAt(offset)));
  if (offset < 0 || !word || !source.text.startsWith(word, start)) return undefined;
  return { label: `Write \`${text}\``, source, start, end: start + word.length, text };
}

export const misspeltKey: Fixer = ({ origin, path, suggestion }) =>
  suggestion ? replaceWord(origin, origin.keyStart, String(path.at(-1)), suggestion) : undefined;

/** A key that a tool dropped is not in the result, and its path may start at the workload or at its pod. */
export const droppedKey: Fixer = (finding, merged) => {
  const { path } = finding;
  const holder = [objectType("core.v1.Pod"), typeOf(merged.result), objectType("core.v1.PodSpec")]
    .map((root) => typeAt(root, path.slice(0, -1)))
    .find((type) => type?.kind === "object");
  const key = String(path.at(-1));
  if (!holder || holder.fields.has(key)) return undefined;
  return misspeltKey({ ...finding, suggestion: nearest(key, [...holder.fields.keys()]) }, merged);
};

export const misspeltValue: Fixer = ({ path, suggestion }, { result }) => {
  const node = nodeAt(result, path);
  return node && suggestion ? replaceWord(node.origin, node.origin.start, stringOf(node) ?? "", suggestion) : undefined;
};

const spellingOf = ({ origin: { source, start, end } }: Node): string => source.text.slice(start, end);

/** A number or a boolean where text belongs. */
export const unquotedText: Fixer = ({ path }, { result }) => {
  const node = nodeAt(result, path);
  if (node?.kind !== "scalar" || node.value === null || typeAt(typeOf(result), path)?.kind !== "string")
    return undefined;
  const written = spellingOf(node);
  return /^[\w.+:-]+$/.test(written) ? replaceWord(node.origin, node.origin.start, written, `"${written}"`) : undefined;
};

export const quotedFalse: Fixer = ({ origin: { source, start, end } }) => {
  if (!/^(["'])false\1$/i.test(source.text.slice(start, end))) return undefined;
  const text = recognise(source.text)?.language === "python" ? "False" : "false";
  return { label: `Write \`${text}\``, source, start, end, text };
};
