import { outcomeOf } from "../compose.ts";
import type { Composition, Layer } from "../composition.ts";
import type { Engine } from "../engines/engine.ts";
import { ENGINES } from "../engines/registry.ts";
import { writeJson } from "../formats/write-json.ts";
import { Refusal } from "../refusal.ts";
import { reopenStack } from "../stack/open-stack.ts";
import type { Node } from "../tree/node.ts";
import { childPointer } from "../tree/path.ts";
import { child, isLeaf, itemsOf, stringOf } from "../tree/query.ts";
import { explain } from "./explain.ts";
import { type Layout, layOut } from "./layout.ts";

export interface ToolComparison {
  /** The tools that can read the layer: the table's columns. */
  tools: { engine: string; label: string }[];
  refusals: { engine: string; label: string; message: string }[];
  /** Only the fields on which the tools disagree. A cell without a value means that the field is absent. */
  rows: { field: string; cells: { value: string | undefined; rule: string | undefined }[] }[];
}

interface Cell {
  node: Node | undefined;
  pointer: string;
  layout: Layout;
}

/** Items by name where all have one, so that a reordered list differs in one row. A repeated name gets a number. */
function namedItems(node: Node | undefined): Map<string, number> | undefined {
  const indices = new Map<string, number>();
  for (const [index, item] of itemsOf(node).entries()) {
    const name = stringOf(child(item, "name"));
    if (name === undefined) return undefined;
    indices.set(indices.has(name) ? `${name} #${index + 1}` : name, index);
  }
  return indices;
}

const isDefault = (node: Node | undefined): boolean => node?.origin.madeBy !== undefined;

function* disagreements(field: string, all: Cell[]): Generator<ToolComparison["rows"][number]> {
  // What a tool or the server fills in by itself says nothing about how the tools merge.
  const cells = all.map((cell) =>
    cell.node && isLeaf(cell.node) && isDefault(cell.node) ? { ...cell, node: undefined } : cell,
  );
  const present = cells.flatMap(({ node }) => node ?? []);
  function* row(name: string, values: (string | undefined)[]): Generator<ToolComparison["rows"][number]> {
    if (new Set(values).size < 2) return;
    yield {
      field: name,
      cells: cells.map(({ layout, pointer }, index) => ({
        value: values[index],
        rule: explain(layout, pointer)?.sentence,
      })),
    };
  }
  const inner = (cell: Cell, step: string | number | undefined): Cell =>
    step === undefined
      ? { ...cell, node: undefined }
      : { ...cell, node: child(cell.node, step), pointer: childPointer(cell.pointer, step) };

  const names = cells.map(({ node }) => namedItems(node));
  if (present.every((node) => node.kind === "map") && !present.every(isLeaf)) {
    for (const key of new Set(present.flatMap((node) => [...node.entries.keys()]))) {
      yield* disagreements(
        field ? `${field}.${key}` : key,
        cells.map((cell) => inner(cell, key)),
      );
    }
  } else if (present.every((node) => node.kind === "list") && names.every((each) => each !== undefined)) {
    yield* row(
      field,
      names.map((each) => [...each.keys()].join(", ") || undefined),
    );
    for (const name of new Set(names.flatMap((each) => [...each.keys()]))) {
      if (names.filter((each) => each.has(name)).length < 2) continue;
      yield* disagreements(
        `${field}[${name}]`,
        cells.map((cell, index) => inner(cell, names[index]?.get(name))),
      );
    }
  } else {
    yield* row(
      field,
      cells.map(({ node }) => node && writeJson(node)),
    );
  }
}

/** Runs one layer through every tool, with the rest of the stack as it is. */
export async function compareTools(
  composition: Composition,
  layerNumber: number,
  workload: number,
): Promise<ToolComparison> {
  const comparison: ToolComparison = { tools: [], refusals: [], rows: [] };
  const cells: Cell[] = [];
  const switched = (layer: Layer, { id }: Engine): Layer => ({
    ...layer,
    engine: id,
    enabled: true,
    options: id === layer.engine ? layer.options : {},
  });
  for (const engine of ENGINES.filter(({ internal }) => !internal)) {
    const tool = { engine: engine.id, label: engine.label };
    const layers = composition.layers.map((layer, index) =>
      index + 1 === layerNumber ? switched(layer, engine) : layer,
    );
    try {
      const stack = await reopenStack({ ...composition, layers });
      const document = stack.documents.filter(({ isWorkload }) => isWorkload)[workload];
      const outcome = document && outcomeOf(stack, document);
      if (!outcome) continue;
      if (outcome.refusal) throw outcome.refusal;
      const { result } = outcome.analysis.merged;
      comparison.tools.push(tool);
      cells.push({ node: result, pointer: "", layout: layOut(result) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      comparison.refusals.push({ ...tool, message: error.message });
    }
  }
  return { ...comparison, rows: [...disagreements("", cells)] };
}
