import { Spelling } from "../../engines/kustomize/spelling.ts";
import { type MapNode, type Node, withChangedItems, withEntry } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, isNull } from "../../tree/query.ts";
import { overridden } from "../../tree/trace.ts";
import { editFields, type FieldSpec, fieldSpec } from "../field-specs.ts";
import type { Word } from "../fields.ts";
import { type Id, isOfKind, NO_NAMESPACE, spelled } from "../identity.ts";
import { refuseTwins, type Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";
import { type Action, type Site, stamped } from "../step.ts";
import type { SpecsOf } from "./labels.ts";
import { requireScalar, textOver, untypedOver } from "./write-scalar.ts";

const keepsItsName = ({ kind, group }: Id): boolean =>
  kind === "CustomResourceDefinition" ||
  kind === "Namespace" ||
  (kind === "APIService" && group === "apiregistration.k8s.io");

export function affixAction(site: Site, side: "prefix" | "suffix", { text, origin }: Word, specsOf: SpecsOf): Action {
  const by = stamped(site, origin);
  const rule = rules[side];
  const rename = (resource: Resource, spec: FieldSpec): void => {
    if (spec.path === "metadata/name") {
      resource[side === "prefix" ? "prefixes" : "suffixes"].push(text);
      resource.rememberId();
    }
    if (!isOfKind(resource.id, spec)) return;
    const spelling = new Spelling(resource.object);
    const change = (old: Node | undefined): Node => {
      requireScalar(old, `a ${side}`);
      const name = side === "prefix" ? text + spelled(old) : spelled(old) + text;
      return overridden(old, untypedOver(old, name, by, spelling), rule);
    };
    resource.update(editFields(resource.object, spec, { maker: { origin: by, rule }, by, change }));
  };
  return {
    detail: text,
    run({ resources, config }) {
      for (const resource of text ? resources : []) {
        const { original } = resource;
        if (keepsItsName(original)) continue;
        for (const spec of specsOf(config)) if (isOfKind(original, spec)) rename(resource, spec);
      }
    },
  };
}

const ANY_KIND = { group: "", version: "", kind: "" };
const OWN_NAMESPACE = fieldSpec(ANY_KIND, "metadata/namespace", true);
const SUBJECTS = fieldSpec(ANY_KIND, "subjects", false);

/** Which subjects of a role binding move with it, by the value of `setRoleBindingSubjects`. */
export const MOVING_SUBJECTS = new Map<string, (subject: Node) => boolean>([
  ["defaultOnly", (subject) => spelled(child(subject, "name")) === "default"],
  ["allServiceAccounts", (subject) => spelled(child(subject, "kind")) === "ServiceAccount"],
  ["none", () => false],
]);

interface NamespaceOptions {
  unsetOnly?: boolean;
  subjects?: string;
}

function moved(
  resource: Resource,
  specs: readonly FieldSpec[],
  text: string,
  by: Origin,
  options: NamespaceOptions,
): MapNode {
  const { id } = resource;
  const spelling = new Spelling(resource.object);
  const change = (old: Node | undefined): Node => {
    if (options.unsetOnly && old && !isNull(old) && spelled(old)) return old;
    requireScalar(old, "a namespace");
    return overridden(old, textOver(old, text, by, spelling), rules.namespace);
  };
  const edit = { maker: { origin: by, rule: rules.namespace }, by, change };
  const isBinding = id.kind === "RoleBinding" || id.kind === "ClusterRoleBinding";
  let object = id.scope === NO_NAMESPACE ? resource.object : editFields(resource.object, OWN_NAMESPACE, edit);
  if (isBinding) {
    const moves = MOVING_SUBJECTS.get(options.subjects || "defaultOnly");
    const move = (subject: Node): Node =>
      subject.kind === "map" && moves?.(subject)
        ? withEntry(subject, "namespace", change(subject.entries.get("namespace")))
        : subject;
    object = editFields(object, SUBJECTS, {
      by,
      change: (old) => (old?.kind === "list" ? withChangedItems(old, move) : old),
    });
  }
  for (const spec of specs) {
    const isDone = spec.path === OWN_NAMESPACE.path || (isBinding && spec.kind && spec.path === "subjects/namespace");
    const isForeignName = spec.path === "metadata/name" && (id.group !== "" || id.version !== "v1");
    if (!isDone && !isForeignName && isOfKind(id, spec)) object = editFields(object, spec, edit);
  }
  return object;
}

export function namespaceAction(
  site: Site,
  { text, origin }: Word,
  specsOf: SpecsOf,
  options: NamespaceOptions = {},
): Action {
  const by = stamped(site, origin);
  return {
    detail: text,
    run({ resources, config }) {
      if (!text) return;
      for (const resource of resources) {
        resource.rememberId();
        resource.update(moved(resource, specsOf(config), text, by, options));
      }
      refuseTwins(resources, by);
    },
  };
}
