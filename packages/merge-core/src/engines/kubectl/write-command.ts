import { refuseUnknown } from "../../derive/runnable.ts";
import { entriesUnder, mapOf } from "../../derive/spot.ts";
import { writeJson } from "../../formats/write-json.ts";
import { identityOf, typeOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { Stage } from "../../stack/merged.ts";
import type { MapNode } from "../../tree/node.ts";
import { child } from "../../tree/query.ts";
import type { Exported } from "../engine.ts";
import { wholePatch } from "./whole-patch.ts";

const TYPES = new Map([
  ["strategic-merge", "strategic"],
  ["merge-patch", "merge"],
  ["json-patch", "json"],
]);

/** One word to a POSIX shell, in which nothing is expanded. */
const quoted = (word: string): string => (/^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** kubectl reads a list as YAML, which refuses or folds these, and a terminal would hide them. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Z}\uFFFE\uFFFF]/gu;
const escaped = (character: string): string =>
  character.length > 1 ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The arguments that name an object. A custom kind takes its group, since another group may have that kind too. */
function addressOf(object: MapNode): string[] {
  refuseUnknown(entriesUnder(child(object, "metadata"), ["name", "namespace"]).map(([, node]) => node));
  const { apiVersion = "", kind = "", name = "", namespace } = identityOf(object);
  if (!/^[a-z]\w*$/i.test(kind) || !/^[^-\p{C}]\P{C}*$/u.test(name) || /\p{C}/u.test(apiVersion + namespace)) {
    const message = "`kubectl patch` finds an object by its `kind` and `metadata.name`. Give the base valid ones.";
    throw new Refusal("invalid-base", message, object.origin);
  }
  const group = typeOf(object) ? [] : apiVersion.split("/").slice(0, -1);
  return [[kind.toLowerCase(), ...group].join("."), name, ...(namespace ? [`--namespace=${namespace}`] : [])];
}

export async function writeCommand(stage: Stage, context: string | undefined): Promise<Exported> {
  const address = [...addressOf(stage.before), ...(context ? [`--context=${context}`] : [])];
  // kubectl refuses a strategic merge for a custom kind.
  const { engine, override } = await wholePatch(stage, { fallbacks: ["json-patch"] });
  const patch = writeJson(override.documents[0] ?? mapOf([])).replace(INVISIBLE, escaped);
  const words = ["kubectl", "patch", ...address, `--type=${TYPES.get(engine.id)}`, "--patch", patch];
  return { files: [{ name: "patch.sh", text: `${words.map(quoted).join(" ")}\n` }], omitted: [] };
}
