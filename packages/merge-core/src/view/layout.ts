import { emitYaml, writeYaml } from "../formats/yaml/write-yaml.ts";
import { list, map, type Node, type Removal } from "../tree/node.ts";
import { type Origin, turnOf } from "../tree/origin.ts";
import { childPointer } from "../tree/path.ts";
import { forEachChild, isLeaf } from "../tree/query.ts";
import { isUnknown } from "../tree/unknown.ts";
import { counterpart, enter, type Place, rootPlace } from "./place.ts";

/** One line of the merged YAML. */
export interface MergedLine {
  text: string;
  pointer: string;
  /** The layer that the line's value, or the key on it, came from. */
  layer: number;
  /** A layer set, retyped or moved it. */
  changed: boolean;
  /** The layer that moved the item which starts on this line. */
  movedBy?: number;
  isDefault: boolean;
  isUnknown: boolean;
}

/** Something that is no longer in the result, shown where it stood. It is no part of the YAML. */
export interface Ghost {
  /** How many lines of the YAML stand above it. */
  afterLine: number;
  lines: string[];
  /** For a list item, the last step is `-N`, since its index now belongs to another. */
  pointer: string;
  removedBy: number;
  reason: string;
}

export interface Layout {
  lines: MergedLine[];
  ghosts: Ghost[];
  places: Map<string, Place>;
  /** By a ghost's pointer. */
  removals: Map<string, Removal>;
}

/** What was taken out of a map or list, and what went with a whole that it replaced. */
function lossesOf({ node, rivals }: Place): Removal[] {
  if (node.kind !== "map" && node.kind !== "list") return [];
  const losses = node.removals.filter(({ at }) => node.kind === "list" || !node.entries.has(String(at)));
  const rival = rivals.find(({ step }) => step.effect === "replaced");
  if (rival?.node.kind !== node.kind) return losses;
  const { rule, by } = rival.step;
  forEachChild(rival.node, (entry, at) => {
    if (!counterpart(node, at, entry)) losses.push({ at, node: entry, rule, by });
  });
  return losses;
}

function ghostLines({ at, node }: Removal, depth: number): string[] {
  const holder: Node = typeof at === "number" ? list([node], node.origin) : map(new Map([[at, node]]), node.origin);
  const indent = "  ".repeat(depth);
  return writeYaml(holder)
    .slice(0, -1)
    .split("\n")
    .map((line) => indent + line);
}

/** Lays a result out as the lines of the Merged pane. `defaults` are written values that count as defaults. */
export function layOut(result: Node, defaults: ReadonlySet<Origin> = new Set()): Layout {
  const root = rootPlace(result);
  const layout: Layout = { lines: [], ghosts: [], places: new Map([["", root]]), removals: new Map() };
  const { lines } = layout;
  const firstLines = new Map<string, number>();
  // The places around the line being written. One is closed, and its ghosts shown, when the next one at its depth opens.
  const open: Place[] = [root];
  const closeDownTo = (depth: number): void => {
    for (const place of open.splice(depth).reverse()) {
      for (const loss of lossesOf(place)) {
        const { at, rule, by } = loss;
        let pointer = childPointer(place.pointer, typeof at === "number" ? `-${at}` : at);
        while (layout.removals.has(pointer)) pointer += "-";
        const afterLine = firstLines.get(childPointer(place.pointer, at)) ?? lines.length;
        layout.removals.set(pointer, loss);
        layout.ghosts.push({
          afterLine,
          lines: ghostLines(loss, place.depth),
          pointer,
          removedBy: by.source.layer,
          reason: rule.text,
        });
      }
    }
  };
  let movedBy: number | undefined;
  emitYaml(result, root, {
    enter(parent, step, node) {
      const place = enter(parent, step, node);
      closeDownTo(place.depth);
      open.push(place);
      layout.places.set(place.pointer, place);
      firstLines.set(place.pointer, lines.length);
      movedBy ??= node.steps.findLast(({ effect }) => effect === "moved")?.by.source.layer;
      return place;
    },
    line(text, node, { pointer }) {
      const { source, madeBy } = node.origin;
      const isDefault = madeBy?.isDefault ?? defaults.has(node.origin);
      const retyped =
        isLeaf(node) && node.steps.some(({ effect, by }) => effect === "converted" && turnOf(by.source) > 0);
      const changed = (turnOf(source) > 0 && !isDefault) || retyped || movedBy !== undefined;
      lines.push({ text, pointer, layer: source.layer, changed, movedBy, isDefault, isUnknown: isUnknown(node) });
      movedBy = undefined;
    },
  });
  closeDownTo(0);
  layout.ghosts.sort((a, b) => a.afterLine - b.afterLine);
  return layout;
}
