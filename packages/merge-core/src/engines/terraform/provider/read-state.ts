import { asStored } from "../../../kubernetes/stored/as-stored.ts";
import { type MapNode, type Node, scalar, withEntries, withEntry, withItems } from "../../../tree/node.ts";
import type { Source } from "../../../tree/origin.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../../../tree/query.ts";
import { isEmpty } from "./habits.ts";
import type { BodySchema, Field, ResourceSchema } from "./schema.ts";
import { toConfiguration } from "./to-configuration.ts";

const BUILT_IN_TAINT =
  /^node\.kubernetes\.io\/(?:not-ready|unreachable|unschedulable|network-unavailable|(?:memory|disk|pid)-pressure)$/;
const TOKEN_VOLUME = /^kube-api-access/;
const JOB_LABEL = /^(?:batch\.kubernetes\.io\/)?(?:controller-uid|job-name)$/;
const INTERNAL_KEY =
  /^(?!(?:app|service\.beta)\.kubernetes\.io(?:\/|$))[^/]*kubernetes\.io(?:\/|$)|^deprecated\.daemonset\./;

const HIDDEN_WHEN_EMPTY = new Set(["spec.security_context", "spec.dns_config", "volume_claim_template.metadata"]);

function isHiddenBlock(block: Node, field: Field): boolean {
  if (field.path === "spec.toleration") return BUILT_IN_TAINT.test(stringOf(child(block, "key")) ?? "");
  if (field.name === "volume" || field.name === "volume_mount")
    return TOKEN_VOLUME.test(stringOf(child(block, "name")) ?? "");
  return HIDDEN_WHEN_EMPTY.has(field.id) && isEmpty(block);
}

function isHiddenKey(key: string, field: Field, kind: string, written: MapNode): boolean {
  if (field.path === "metadata.labels" || field.path === "metadata.annotations") {
    if (kind === "Job" && field.name === "labels" && JOB_LABEL.test(key)) return true;
    return INTERNAL_KEY.test(key) && !nodeAt(written, ["metadata", 0, field.name, key]);
  }
  const isOfJobPods =
    field.path.endsWith(".template.metadata.labels") || field.path.endsWith("spec.selector.match_labels");
  return kind.endsWith("Job") && isOfJobPods && JOB_LABEL.test(key);
}

/**
 * What Terraform's state holds once the provider has created an object and read it back.
 *
 * @param written The configuration that made it. The provider reads some things back only if they are written there.
 */
export function readState(object: MapNode, schema: ResourceSchema, written: MapNode, source: Source): MapNode {
  const readsStrategy = itemsOf(nodeAt(written, ["spec", 0, "update_strategy"])).length > 0;
  const visible = (body: MapNode, { fields }: BodySchema): MapNode => {
    const entries = new Map<string, Node>();
    for (const [name, node] of body.entries) {
      const field = fields.get(name);
      if (!field || field.path === "spec.paused" || (field.path === "spec.update_strategy" && !readsStrategy)) continue;
      if (field.isBlock && node.kind === "list") {
        const blocks = node.items.filter((block) => !isHiddenBlock(block, field));
        entries.set(
          name,
          withItems(
            node,
            blocks.map((block) => (block.kind === "map" ? visible(block, field) : block)),
          ),
        );
      } else if (node.kind === "map") {
        entries.set(
          name,
          withEntries(
            node,
            new Map([...node.entries].filter(([key]) => !isHiddenKey(key, field, schema.kind, written))),
          ),
        );
      } else entries.set(name, node);
    }
    return withEntries(body, entries);
  };
  let state = visible(toConfiguration(asStored(inNamespace(object, schema), source), schema).configuration, schema);
  // Settings such as `wait_for_rollout` are not in the object, and stay in the state as they were written.
  for (const [name, field] of schema.fields) {
    const setting = field.key === undefined && (written.entries.get(name) ?? defaultOf(field, object));
    if (setting) state = withEntry(state, name, setting);
  }
  return state;
}

const defaultOf = (field: Field, { origin }: MapNode): Node | undefined =>
  field.default === undefined ? undefined : scalar(field.default, origin);

/** A manifest that names no namespace is taken to be in the one that the provider would use. */
function inNamespace(object: MapNode, schema: ResourceSchema): MapNode {
  const metadata = asMap(child(object, "metadata"));
  const field = schema.fields.get("metadata")?.fields.get("namespace");
  const namespace = metadata && field && isEmpty(child(metadata, "namespace")) && defaultOf(field, metadata);
  return namespace ? withEntry(object, "metadata", withEntry(metadata, "namespace", namespace)) : object;
}
