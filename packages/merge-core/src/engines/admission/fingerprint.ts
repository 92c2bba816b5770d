import { withoutServerFields } from "../../live/bookkeeping.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { FREE_TEXT } from "./free-text.ts";

/**
 * Tells whether a workload is still the one that was checked. A hash of a password can be guessed from, so free text
 * counts only in `secret`, which is masked in a shared link along with the text itself. `shape` outlives that.
 */
interface Fingerprint {
  shape: string;
  secret: string;
}

/** FNV-1a */
function mix(seed: number, text: string): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}

const spelled = (sum: number): string => `fnv-${(sum >>> 0).toString(16).padStart(8, "0")}`;

/** Each leaf is hashed with its path, and the hashes are added, so the order of keys does not count. */
export function fingerprintOf(workload: MapNode): Fingerprint {
  let shape = 0;
  let secret = 0;
  const walk = (node: Node, place: number, isFree: boolean): void => {
    shape = (shape + mix(place, node.kind)) | 0;
    if (node.kind === "map")
      node.entries.forEach((entry, key) => walk(entry, mix(place, key), isFree || FREE_TEXT.has(key)));
    else if (node.kind === "list") node.items.forEach((item, index) => walk(item, mix(place, `[${index}`), isFree));
    else if (node.kind === "scalar") {
      const hash = mix(mix(place, typeof node.value), String(node.value));
      if (isFree) secret = (secret + hash) | 0;
      else shape = (shape + hash) | 0;
    }
  };
  walk(withoutServerFields(workload), 0x811c9dc5, false);
  return { shape: spelled(shape), secret: spelled(secret) };
}
