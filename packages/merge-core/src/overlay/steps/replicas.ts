import { type Node, scalar } from "../../tree/node.ts";
import { overridden } from "../../tree/trace.ts";
import { editFields } from "../field-specs.ts";
import { type Fields, refuse } from "../fields.ts";
import { isOfKind } from "../identity.ts";
import { overlayRules as rules } from "../rules.ts";
import { type Action, type Site, stamped } from "../step.ts";
import type { SpecsOf } from "./labels.ts";
import { requireScalar } from "./write-scalar.ts";

export function replicasAction(site: Site, fields: Fields, specsOf: SpecsOf): Action {
  const name = fields.only("name count").text("name");
  const count = fields.integer("count");
  const by = stamped(site, fields.at("count"));
  const change = (old: Node | undefined): Node => {
    requireScalar(old, "a count");
    return overridden(old, scalar(count, by, String(count)), rules.replicas);
  };
  return {
    detail: `${name}: ${count}`,
    run({ resources, config }) {
      const named = resources.filter((resource) => resource.answersTo((id) => id.name === name));
      let found = false;
      for (const spec of specsOf(config)) {
        for (const resource of named) {
          if (!resource.answersTo((id) => id.name === name && isOfKind(id, spec))) continue;
          found = true;
          if (!isOfKind(resource.id, spec)) continue;
          resource.update(
            editFields(resource.object, spec, { maker: { origin: by, rule: rules.replicas }, by, change }),
          );
        }
      }
      if (!found)
        throw refuse(fields.at("name"), `This kustomization has no workload \`${name}\` that takes a replica count.`);
    },
  };
}
