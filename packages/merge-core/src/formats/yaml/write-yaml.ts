import type { Node } from "../../tree/node.ts";
import type { PathStep } from "../../tree/path.ts";
import { isLeaf } from "../../tree/query.ts";
import { unknownText } from "../../tree/unknown.ts";
import { spellBlock, spellScalar, spellString } from "./spell-scalar.ts";

/** Receives a tree's YAML line by line. `Place` is whatever the receiver wants to know of where a node is. */
interface LineSink<Place> {
  enter(parent: Place, step: PathStep, node: Node): Place;
  /** `continues` is set on the text lines of a block scalar, which cannot take a comment. */
  line(text: string, node: Node, place: Place, continues: boolean): void;
}

/** YAML finds the colon of an implicit key only within this many characters. */
const LONGEST_IMPLICIT_KEY = 1000;

function spellLeaf(node: Node): string {
  if (node.kind === "scalar") return spellScalar(node.value);
  if (node.kind === "unknown") return spellString(unknownText(node));
  return node.kind === "map" ? "{}" : "[]";
}

function emitLeaf<Place>(sink: LineSink<Place>, node: Node, place: Place, lead: string, indent: string): void {
  const block = node.kind === "scalar" && indent ? spellBlock(node.value) : undefined;
  sink.line(lead + (block ? block.header : spellLeaf(node)), node, place, false);
  if (block) for (const line of block.lines) sink.line(line && indent + line, node, place, true);
}

/** `lead` is what stands before the node on its first line, and `indent` what stands before its other lines. */
function emit<Place>(sink: LineSink<Place>, node: Node, place: Place, lead: string, indent: string): void {
  if (isLeaf(node)) return emitLeaf(sink, node, place, lead, indent);
  const inner = `${indent}  `;
  let start = lead;
  if (node.kind === "list") {
    node.items.forEach((item, index) => {
      emit(sink, item, sink.enter(place, index, item), `${start}- `, inner);
      start = indent;
    });
  } else if (node.kind === "map") {
    node.entries.forEach((value, key) => {
      const valuePlace = sink.enter(place, key, value);
      let head = spellString(key);
      if (head.length > LONGEST_IMPLICIT_KEY) {
        sink.line(`${start}? ${head}`, value, valuePlace, false);
        [start, head] = [indent, ""];
      }
      if (isLeaf(value)) {
        emitLeaf(sink, value, valuePlace, `${start}${head}: `, inner);
      } else {
        sink.line(`${start}${head}:`, value, valuePlace, false);
        emit(sink, value, valuePlace, inner, inner);
      }
      start = indent;
    });
  }
}

export function emitYaml<Place>(root: Node, place: Place, sink: LineSink<Place>): void {
  emit(sink, root, place, "", "");
}

/** Block YAML that kubectl, kustomize and Airflow each read back as the same values. */
export function writeYaml(root: Node, indent = ""): string {
  const lines: string[] = [];
  emit({ enter: () => undefined, line: (text) => lines.push(text) }, root, undefined, indent, indent);
  lines.push("");
  return lines.join("\n");
}
