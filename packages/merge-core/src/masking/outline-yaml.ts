import type { Dialect } from "../formats/yaml/dialect.ts";
import { kubectlDialect } from "../formats/yaml/go-dialect.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import type { Node } from "../tree/node.ts";
import { forEachChild } from "../tree/query.ts";
import { commentPassages, inOrder, type Outline, type Passage, scalarPassage } from "./passage.ts";

/** Takes whatever any tool takes, and leaves every scalar as text. */
const asWritten: Dialect = {
  ...kubectlDialect,
  resolve: (text) => text,
  resolveTagged: (_tag, text) => text,
  acceptsDirectives: true,
};

const QUOTED_KEY = /"((?:[^"\\\n]|\\.){0,1024})"|'((?:[^'\n]|''){0,1024})'/y;

function keyPassage(parent: Passage, key: string, at: number): Passage | undefined {
  QUOTED_KEY.lastIndex = at;
  const quoted = QUOTED_KEY.exec(parent.text);
  if (!quoted && !parent.text.startsWith(key, at)) return undefined;
  const [start, text] = quoted ? [at + 1, quoted[0].slice(1, -1)] : [at, key];
  return { parent, start, end: start + text.length, style: "verbatim", text };
}

/** Outside scalars and keys, a `#` can only start a comment. */
function commentsBetween({ text }: Passage, passages: readonly Passage[]): [number, number][] {
  const comments: [number, number][] = [];
  const sign = /(?<!\S)#/g;
  const restOfLine = /[^\r\n]*/y;
  let next = 0;
  for (let found; (found = sign.exec(text));) {
    while ((passages[next]?.end ?? Infinity) <= found.index) next++;
    if ((passages[next]?.start ?? Infinity) <= found.index) continue;
    restOfLine.lastIndex = found.index;
    restOfLine.test(text);
    comments.push([found.index, restOfLine.lastIndex]);
    sign.lastIndex = restOfLine.lastIndex;
  }
  return comments;
}

/** Reads a passage as YAML or JSON, or throws a `Refusal`. */
export function outlineYaml(parent: Passage, layer: number): Outline {
  const documents = [...readYaml({ layer, text: parent.text }, asWritten)];
  const byStart = new Map<number, Passage>();
  const seen = new Set<Node>();
  const waiting = [...documents];
  for (let node; (node = waiting.pop());) {
    if (seen.has(node)) continue;
    seen.add(node);
    if (node.kind === "scalar" && node.value) byStart.set(node.origin.start, scalarPassage(parent, node));
    // A value that lost to a duplicate key is still in the text.
    for (const { other } of node.steps) if (other) waiting.push(other);
    forEachChild(node, (entry, key) => {
      waiting.push(entry);
      const { keyStart } = entry.origin;
      const passage = typeof key === "string" && keyStart >= 0 && keyPassage(parent, key, keyStart);
      if (passage) byStart.set(keyStart, passage);
    });
  }
  const passages = inOrder([...byStart.values()]);
  return { documents, passages: inOrder([...passages, ...commentPassages(parent, commentsBetween(parent, passages))]) };
}
