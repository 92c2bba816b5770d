import { fromJson, type Json } from "../../tree/json.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { madeBy, type Source } from "../../tree/origin.ts";
import { nodeAt, stringOf, valueOf } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { added } from "../../tree/trace.ts";
import { type ObjectType, objectType } from "../schema.ts";
import { kindOf, typeOf } from "../workload.ts";

/** What storing a part of an object depends on, beside that part. */
export interface Storing {
  /** The layer that the server's doings are put down to. */
  readonly source: Source;
  /** A Pod and a Job get defaults that their templates do not. */
  readonly kind: string;
  readonly hostNetwork: boolean;
  /** The object that this one updates. The server lets an update keep the features that it already uses. */
  readonly live: MapNode | undefined;
  /** Stops before admission and feature gates, which is where the server works out who owns what. */
  readonly decodesOnly: boolean;
}

export function storingOf(object: MapNode, source: Source, live?: MapNode): Storing {
  const kind = kindOf(object) ?? "Pod";
  const hostNetwork = kind === "Pod" && valueOf(nodeAt(object, ["spec", "hostNetwork"])) === true;
  return { source, kind, hostNetwork, live, decodesOnly: false };
}

export const madeByServer = (value: Json, rule: Rule, source: Source): Node =>
  added(fromJson(value, madeBy(source, rule)), rule);

/** Whether the object was read from a cluster, and so has been stored before. */
export const isLive = (object: MapNode): boolean =>
  ["uid", "resourceVersion", "managedFields"].some((key) => nodeAt(object, ["metadata", key]));

/** Airflow's pod templates often leave out `apiVersion` and `kind`. */
export function storedTypeOf(object: MapNode): ObjectType | undefined {
  const isBarePod = (kindOf(object) ?? "Pod") === "Pod" && !stringOf(object.entries.get("apiVersion"));
  return isBarePod ? objectType("core.v1.Pod") : typeOf(object);
}
