import { equal } from "../../tree/equal.ts";
import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import type { Path } from "../../tree/path.ts";
import { child, stringOf } from "../../tree/query.ts";
import type { Finding } from "../finding.ts";
import { warning } from "./warning.ts";

const layerOf = ({ source }: Origin): number => source.layer;

const NO_NAMES: readonly string[] = [];

/** The names that a value refers to. `$$` escapes a dollar sign. */
function referencesOf(entry: Node): readonly string[] {
  const value = stringOf(child(entry, "value"));
  if (!value?.includes("$(")) return NO_NAMES;
  return [...value.matchAll(/\$\$|\$\(([^()]+)\)/g)].flatMap(([, name]) => name ?? []);
}

/** The latest layer's part in an entry's value or its place. */
function lastTouch(...entries: Node[]): Origin {
  const touches = entries.flatMap((entry) => [
    child(entry, "value")?.origin ?? entry.origin,
    ...entry.steps.flatMap(({ effect, by }) => (effect === "moved" ? by : [])),
  ]);
  return touches.reduce((latest, touch) => (layerOf(touch) > layerOf(latest) ? touch : latest));
}

function shadowing(name: string, loser: Node, winner: Node, path: Path): Finding {
  const [lost, won] = [lastTouch(loser), lastTouch(winner)];
  if (layerOf(lost) > layerOf(won) && !equal(loser, winner)) {
    const message = `This \`${name}\` loses: an earlier layer's entry of that name comes after it, and the last one wins.`;
    return {
      ...warning("env-loses", path, lost, message, "Delete the other entry, or put this one last."),
      related: won,
    };
  }
  const message = `\`${name}\` is set twice in this container. This entry comes last, so it wins.`;
  const finding = {
    ...warning("env-shadowed", path, won, message, "If that is not meant, delete one of them."),
    related: lost,
  };
  const isMeant = layerOf(won) > layerOf(lost) || equal(loser, winner) || referencesOf(winner).includes(name);
  return isMeant ? { ...finding, severity: "info" } : finding;
}

/** Env is read from top to bottom: a reference sees only the entries above it, and the last entry of a name wins. */
export function envWarnings(env: readonly Node[], envPath: () => Path): Finding[] {
  const findings: Finding[] = [];
  const defined = new Map<string, Node>();
  const early: { name: string; entry: Node; index: number }[] = [];
  env.forEach((entry, index) => {
    const name = stringOf(child(entry, "name"));
    for (const reference of referencesOf(entry)) {
      if (reference !== name && !defined.has(reference)) early.push({ name: reference, entry, index });
    }
    if (name === undefined) return;
    const hidden = defined.get(name);
    if (hidden) findings.push(shadowing(name, hidden, entry, [...envPath(), index]));
    defined.set(name, entry);
  });
  for (const { name, entry, index } of early) {
    const definition = defined.get(name);
    if (!definition) continue;
    const message = `\`$(${name})\` stands before the entry that defines \`${name}\`, so it does not get that entry's value.`;
    const remedy = `Put \`${name}\` above the entry that uses it. In a patch, name both, in that order.`;
    const finding = warning("env-order", [...envPath(), index, "value"], lastTouch(entry, definition), message, remedy);
    findings.push({ ...finding, related: definition.origin });
  }
  return findings;
}
