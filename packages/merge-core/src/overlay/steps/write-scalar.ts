import { kustomizeDialect } from "../../engines/kustomize/dialect.ts";
import { type Spelling, untypedScalars } from "../../engines/kustomize/spelling.ts";
import { isAmbiguous } from "../../formats/yaml/spell-scalar.ts";
import { type Node, scalar, type ScalarNode } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { describe } from "../../tree/query.ts";
import { refuse } from "../fields.ts";

/** kustomize writes into the old scalar, so a new value keeps the old one's quotes, which a later patch then sees. */
export function textOver(old: Node | undefined, text: string, origin: Origin, spelling: Spelling): ScalarNode {
  const isQuoted = old?.kind === "scalar" ? spelling.isQuoted(old) : isAmbiguous(text);
  return scalar(text, origin, isQuoted ? undefined : text);
}

/** A value that kustomize writes without a type, so that it is a number if it looks like one and has no quotes. */
export function untypedOver(old: Node | undefined, text: string, origin: Origin, spelling: Spelling): ScalarNode {
  untypedScalars.add(origin);
  if (old?.kind === "scalar" && spelling.isQuoted(old)) return scalar(text, origin);
  return scalar(kustomizeDialect.resolve(text, origin), origin, text);
}

export function requireScalar(node: Node | undefined, what: string): void {
  if (node?.kind !== "map" && node?.kind !== "list") return;
  throw refuse(node.origin, `kustomize writes ${what} here, and finds ${describe(node)} where it needs text.`);
}
