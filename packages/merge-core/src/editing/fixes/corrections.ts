import type { Finding } from "../../findings/finding.ts";
import { LEGACY_KEYS, legacyInitContainers } from "../../findings/warnings/legacy-init-containers.ts";
import { podPath } from "../../kubernetes/workload.ts";
import type { Merged, Stage } from "../../stack/merged.ts";
import { list, map, type Node, withItems, withoutKeys } from "../../tree/node.ts";
import type { Path } from "../../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf, withValueAt } from "../../tree/query.ts";
import type { Fixer } from "./fix.ts";

function withoutKeyAt(root: Node, holder: Path, key: string): Node {
  const node = asMap(nodeAt(root, holder));
  return node ? withValueAt(root, holder, withoutKeys(node, [key])) : root;
}

const nameOf = (item: Node | undefined): string | undefined => stringOf(child(item, "name"));

const stageOf = ({ origin }: Finding, { stages }: Merged): Stage | undefined =>
  stages.find(({ layer }) => layer.source.layer === origin.source.layer);

/** Puts back the entries that a map lost when it was replaced whole. `inner` is where to look, inside that map. */
export const keepLost =
  (label: string, inner: Path = []): Fixer =>
  ({ path, origin }, { result }) => {
    const node = nodeAt(result, path);
    const loser = node?.steps.findLast(({ effect, by }) => effect === "replaced" && by === origin)?.other;
    const [old, now] = [asMap(nodeAt(loser, inner)), nodeAt(node, inner)];
    if (!old || (now && now.kind !== "map")) return undefined;
    const entries = new Map([...old.entries, ...(now?.entries ?? [])]);
    return { label, wanted: withValueAt(result, [...path, ...inner], map(entries, old.origin)) };
  };

/** The containers that were landed on by position stay as they were, and the written ones follow them. */
export const addBeside: Fixer = (finding, merged) => {
  const stage = stageOf(finding, merged);
  const [path, index] = [finding.path.slice(0, -2), Number(finding.path.at(-2))];
  const before = itemsOf(nodeAt(stage?.before, path));
  const after = nodeAt(stage?.after, path);
  const written = itemsOf(after?.steps.findLast(({ effect }) => effect === "merged")?.other).slice(index);
  const isNew = (item: Node): boolean => !before.some((old) => nameOf(old) === nameOf(item));
  // One that has no image of its own was meant for the container that it landed on.
  if (!after || !child(written[0], "image") || !written.every(isNew)) return undefined;
  const now = itemsOf(nodeAt(merged.result, path));
  const items = [...now.slice(0, index), ...before.slice(index), ...written, ...now.slice(itemsOf(after).length)];
  return {
    label: `Add \`${nameOf(written[0])}\` beside \`${nameOf(before[index])}\``,
    wanted: withValueAt(merged.result, path, list(items, after.origin)),
  };
};

/** Of two fields that exclude each other, the one from the later layer was meant. */
export const dropOlder: Fixer = ({ path, origin, related }, { result }) => {
  const holder = path.slice(0, -1);
  const entries = [...(asMap(nodeAt(result, holder))?.entries ?? [])];
  const older = entries.find(([, node]) => node.origin === related)?.[0];
  if (!older || related?.source === origin.source) return undefined;
  return { label: `Drop the old \`${older}\``, wanted: withoutKeyAt(result, holder, older) };
};

/** The items that were there before take their old order, and new ones stay where they are. */
export const restoreOrder: Fixer = (finding, merged) => {
  const path = finding.path.slice(0, finding.path.lastIndexOf("initContainers") + 1);
  const now = nodeAt(merged.result, path);
  const names = itemsOf(nodeAt(stageOf(finding, merged)?.before, path)).map(nameOf);
  if (now?.kind !== "list" || names.length === 0) return undefined;
  const rank = (item: Node): number => names.indexOf(nameOf(item));
  const old = now.items.filter((item) => rank(item) >= 0).toSorted((a, b) => rank(a) - rank(b));
  const items = now.items.map((item) => (rank(item) < 0 ? item : (old.shift() ?? item)));
  return { label: "Restore the order", wanted: withValueAt(merged.result, path, withItems(now, items)) };
};

/** Moves the entry that uses a variable to just below the one that defines it. */
export const defineFirst: Fixer = ({ path, related }, { result }) => {
  const [envPath, user] = [path.slice(0, -2), Number(path.at(-2))];
  const env = nodeAt(result, envPath);
  const definition = itemsOf(env).findIndex(({ origin }) => origin === related);
  const entry = child(env, user);
  if (env?.kind !== "list" || !entry || definition < user) return undefined;
  return {
    label: `Move \`${nameOf(entry)}\` below \`${nameOf(env.items[definition])}\``,
    wanted: withValueAt(result, envPath, withItems(env, env.items.toSpliced(user, 1).toSpliced(definition, 0, entry))),
  };
};

/** Where both have a container of one name, the field's is the one that runs today. */
export const moveLegacyInit: Fixer = (_finding, { result }) => {
  const { old, current = [] } = legacyInitContainers(result) ?? {};
  const pod = podPath(result);
  const annotations = pod && asMap(nodeAt(result, [...pod, "metadata", "annotations"]));
  if (!old?.length || !annotations) return undefined;
  const twin = (item: Node, others: readonly Node[]) => others.find((other) => nameOf(other) === nameOf(item));
  const items = [...old.map((item) => twin(item, current) ?? item), ...current.filter((item) => !twin(item, old))];
  const others = withoutKeys(annotations, LEGACY_KEYS);
  const tidied =
    others.entries.size > 0
      ? withValueAt(result, [...pod, "metadata", "annotations"], others)
      : withoutKeyAt(result, [...pod, "metadata"], "annotations");
  return {
    label: "Move them into `initContainers`",
    wanted: withValueAt(tidied, [...pod, "spec", "initContainers"], list(items, annotations.origin)),
  };
};
