import { writeJson } from "../formats/write-json.ts";
import { rewriteYaml } from "../formats/yaml/rewrite-yaml.ts";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { equal } from "../tree/equal.ts";
import { list, map, type Node } from "../tree/node.ts";
import { child } from "../tree/query.ts";
import { alignItems } from "./align.ts";
import { UNWRITTEN } from "./spot.ts";

/** `wanted`, with the origin of each map and list that it takes the place of, so that their comments stay. */
function inPlaceOf(old: Node | undefined, wanted: Node): Node {
  if (!old) return wanted.kind === "map" ? map(wanted.entries, UNWRITTEN) : wanted;
  if (equal(old, wanted)) return old;
  if (old.kind === "list" && wanted.kind === "list") {
    const pairs = alignItems(old.items, wanted.items);
    return list(
      wanted.items.map((item, index) => inPlaceOf(old.items[pairs[index] ?? -1], item)),
      old.origin,
    );
  }
  if (wanted.kind !== "map") return { ...wanted, origin: old.origin };
  const entries = Array.from(wanted.entries, ([key, value]) => [key, inPlaceOf(child(old, key), value)] as const);
  return map(new Map(entries), old.origin);
}

const COMMENTS_ABOVE = /^(?:[ \t]*(?:#.*)?\r?\n)*/;

function editDocument(text: string, old: Node, wanted: Node): string {
  const [above = ""] = COMMENTS_ABOVE.exec(text) ?? [];
  const body = text.slice(above.length);
  if (/^\s*(?:\[\s*)?\{\s*"/.test(body))
    return `${above}${writeJson(wanted, body.trim().includes("\n") ? "  " : "")}\n`;
  const edited = rewriteYaml(old, inPlaceOf(old, wanted), { respell: false });
  return edited.startsWith(above.replaceAll("\r\n", "\n")) ? edited : above + edited;
}

const endingLine = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

/** Where the document that holds an offset starts and ends, without its `---`. */
function documentAround(text: string, offset: number): [start: number, end: number] {
  const markers = [...text.matchAll(/^---(?:[ \t]*(?:\r?\n|$)|[ \t])/gm)];
  const before = markers.findLast(({ index }) => index <= offset);
  return [
    before ? before.index + before[0].length : 0,
    markers.find(({ index }) => index > offset)?.index ?? text.length,
  ];
}

/** A text with some of its documents changed, in their order. A change without an old document adds one at the end. */
export function editYaml(text: string, changes: readonly (readonly [old: Node | undefined, wanted: Node])[]): string {
  let edited = text;
  for (const [old, wanted] of changes.toReversed()) {
    if (!old || equal(old, wanted)) continue;
    const [start, end] = documentAround(text, old.origin.start);
    const document = editDocument(text.slice(start, end), old, wanted);
    edited = edited.slice(0, start) + document + edited.slice(end);
  }
  for (const [old, wanted] of changes) {
    if (old) continue;
    const hasDocument = /^[ \t]*(?!---\s*$)[^\s#]/m.test(edited);
    edited = endingLine(edited) + (hasDocument ? "---\n" : "") + writeYaml(wanted);
  }
  return text.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited;
}
