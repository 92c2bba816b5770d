import { structuredPatch } from "diff";
import { compose } from "../compose.ts";
import { type Composition, layerName } from "../composition.ts";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { Refusal } from "../refusal.ts";

/** A diff costs the square of its edits. Past this many, it would be too long to read as well. */
const MOST_EDITS = 2000;

export interface ComparedPart {
  name: string;
  /** Each line starts with `+`, `-` or a space. Undefined when there are too many changes to list. */
  hunks: { line: number; lines: string[] }[] | undefined;
}

async function mergedText(composition: Composition): Promise<string> {
  const refused = ({ message }: Refusal): string => `# Refused: ${message}\n`;
  const documents: string[] = [];
  try {
    await compose(composition, ({ analysis, refusal }) => {
      documents.push(refusal ? refused(refusal) : writeYaml(analysis.merged.result));
    });
    return documents.join("---\n");
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

/** Each override's place and settings, on one line. */
function stackText(composition: Composition): string {
  const lines = composition.layers.map(({ engine, enabled, root = "workload", options, target }, index) => {
    const settings = Object.entries({ root: root === "workload" ? undefined : root, ...options, ...target })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}=${value}`);
    const words = [engine, ...settings.toSorted(), ...(enabled === false ? ["off"] : [])];
    return `${layerName(composition, index + 1)}: ${words.join(", ")}\n`;
  });
  return lines.join("");
}

/** Overrides pair by name, so that one which only moved shows no change in its text. */
async function partsOf(composition: Composition): Promise<Map<string, string>> {
  const parts = new Map([
    ["Merged", await mergedText(composition)],
    ["Base", composition.base.text],
    ["Order and settings", stackText(composition)],
  ]);
  const { files = [], off = [] } = composition.base.overlay ?? {};
  for (const { name, text } of files) parts.set(`File: ${name}`, text);
  parts.set("Steps switched off", off.join("\n"));
  composition.layers.forEach(({ text }, index) => {
    const name = `Override: ${layerName(composition, index + 1)}`;
    let unique = name;
    for (let count = 2; parts.has(unique); count++) unique = `${name} (${count})`;
    parts.set(unique, text);
  });
  return parts;
}

/** The parts in which a link differs from its parent: first the result, then what caused that. */
export async function compareLinks(parent: Composition, link: Composition): Promise<ComparedPart[]> {
  const [before, after] = [await partsOf(parent), await partsOf(link)];
  const ended = (text = ""): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
  const options = { context: 3, maxEditLength: MOST_EDITS, stripTrailingCr: true };
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => {
      const patch = structuredPatch("", "", ended(before.get(name)), ended(after.get(name)), "", "", options);
      return { name, hunks: patch?.hunks.map(({ newStart, lines }) => ({ line: newStart, lines })) };
    })
    .filter(({ hunks }) => hunks?.length !== 0);
}
