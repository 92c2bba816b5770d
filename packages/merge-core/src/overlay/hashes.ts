import { sha256 } from "@noble/hashes/sha2.js";
import { hex } from "@scure/base";
import { type Json, toJson } from "../tree/json.ts";
import { type MapNode, scalar, withEntry } from "../tree/node.ts";
import { asMap, child } from "../tree/query.ts";
import { replaced } from "../tree/trace.ts";
import { MASK_PATTERN, maskToken } from "../tree/unknown.ts";
import { goJson } from "./go-json.ts";
import { spelled } from "./identity.ts";
import type { Resource } from "./resource.ts";
import { overlayRules as rules } from "./rules.ts";

/** What a hash is taken of. The name is empty, since kustomize fails to look it up. */
function contentOf(object: MapNode, kind: string): string {
  const field = (key: string): Json => {
    const node = child(object, key);
    return node?.kind === "map" ? toJson(node) : node?.kind === "scalar" ? (node.plain ?? String(node.value)) : "";
  };
  const [extra, type] = kind === "Secret" ? ["stringData", { type: field("type") }] : ["binaryData", {}];
  return goJson({
    kind,
    name: "",
    data: field("data"),
    ...type,
    ...(asMap(child(object, extra)) && { [extra]: field(extra) }),
  });
}

/** These letters keep a hash from spelling a word. */
const LETTERS: Record<string, string> = { 0: "g", 1: "h", 3: "k", a: "m", e: "t" };

/**
 * The real hash would let a link's reader test guesses at a masked value. So the hash of masked content is a mask too,
 * and its number changes when the rest of the content does.
 */
function hashOf(content: string): string {
  const digits = hex.encode(sha256(new TextEncoder().encode(content)).subarray(0, 5));
  if (MASK_PATTERN.test(content)) return maskToken(Number.parseInt(digits.slice(0, 5), 16));
  return digits.replace(/[013ae]/g, (digit) => LETTERS[digit] ?? digit);
}

/** Ends the name of a generated object in its hash. */
export function addHash(resource: Resource): void {
  const { object, id, hashedBy } = resource;
  const metadata = asMap(child(object, "metadata"));
  const old = child(metadata, "name");
  if (!hashedBy || !metadata || !old) return;
  const name = replaced(old, scalar(`${spelled(old)}-${hashOf(contentOf(object, id.kind))}`, hashedBy), rules.hash);
  resource.rememberId();
  resource.update(withEntry(object, "metadata", withEntry(metadata, "name", name)));
}
