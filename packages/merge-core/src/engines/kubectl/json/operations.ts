import { Refusal } from "../../../refusal.ts";
import type { ListNode, Node } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { parsePointer } from "../../../tree/path.ts";
import { child, describe, stringOf } from "../../../tree/query.ts";
import type { Note } from "../../../tree/trace.ts";
import { jsonPatchRules as rules } from "./rules.ts";

export interface Pointer {
  readonly text: string;
  /** Whatever stands before the first slash is ignored. */
  readonly steps: readonly string[];
  readonly origin: Origin;
}

/** The field that each operation reads besides `op` and `path`. */
const OPERANDS = {
  add: "value",
  remove: undefined,
  replace: "value",
  move: "from",
  copy: "from",
  test: "value",
} as const;

export interface Operation {
  readonly op: keyof typeof OPERANDS;
  readonly path: Pointer;
  /** The same as `path` where the operation takes none. */
  readonly from: Pointer;
  readonly value: Node | undefined;
  readonly origin: Origin;
}

export interface JsonPatch {
  readonly document: ListNode;
  readonly operations: readonly Operation[];
  /** The fates that do not depend on the workload. */
  readonly notes: readonly Note[];
}

const isOp = (word: string): word is Operation["op"] => Object.hasOwn(OPERANDS, word);

function pointerIn(operation: Node, key: string, op: string): Pointer {
  const node = child(operation, key);
  const text = stringOf(node);
  if (!node || text === undefined) {
    const message = `\`${op}\` needs a \`${key}\` such as \`/spec/containers/0/image\`${node ? `, and this is ${describe(node)}` : ""}.`;
    throw new Refusal("invalid-override", message, (node ?? operation).origin);
  }
  const takesRoot = text === "" && (op === "replace" || op === "test");
  if (!takesRoot && !text.includes("/")) {
    const message = `The \`${key}\` \`${text || '""'}\` has no slash. Write each step after one, as in \`/spec/containers/0/image\`.`;
    throw new Refusal("invalid-override", message, node.origin);
  }
  return { text, steps: parsePointer(text), origin: node.origin };
}

function readOperation(item: Node, notes: Note[]): Operation {
  if (item.kind !== "map") {
    const message = `An operation is a map with \`op\` and \`path\`, and this is ${describe(item)}.`;
    throw new Refusal("invalid-override", message, item.origin);
  }
  const name = item.entries.get("op");
  const op = stringOf(name) ?? "";
  if (!isOp(op)) {
    const message = `\`op\` must be one of ${Object.keys(OPERANDS)
      .map((each) => `\`${each}\``)
      .join(", ")}, and ${name ? `this is ${describe(name)}` : "this operation has none"}.`;
    throw new Refusal("invalid-override", message, (name ?? item).origin);
  }
  for (const [key, node] of item.entries) {
    if (key !== "op" && key !== "path" && key !== OPERANDS[op])
      notes.push({ kind: "no-effect", node, rule: rules.strayField });
    else if (key !== "value") notes.push({ kind: "directive", node, rule: rules.operation });
    else if (op === "test") notes.push({ kind: "directive", node, rule: rules.test });
  }
  const path = pointerIn(item, "path", op);
  const from = OPERANDS[op] === "from" ? pointerIn(item, "from", op) : path;
  return { op, path, from, value: item.entries.get("value"), origin: item.origin };
}

export function readJsonPatch(document: Node): JsonPatch {
  if (document.kind !== "list") {
    const message = `A JSON patch is a list of operations such as \`- {op: remove, path: /spec/replicas}\`, and this is ${describe(document)}.`;
    throw new Refusal("invalid-override", message, document.origin);
  }
  const notes: Note[] = [];
  return { document, operations: document.items.map((item) => readOperation(item, notes)), notes };
}
