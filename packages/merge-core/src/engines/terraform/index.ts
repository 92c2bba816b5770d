import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import type { Engine } from "../engine.ts";
import { TERRAFORM_CODES } from "./finding-codes.ts";
import { isHcl } from "./recognise.ts";
import { terraformRules } from "./rules.ts";
import { terraformStarter } from "./starter.ts";

const terraform: Engine = {
  id: "terraform",
  label: "Terraform",
  summary:
    "A resource of the hashicorp/kubernetes provider takes the place of the workload, by an update or by destroying it.",
  phase: "workload",
  options: [
    {
      key: "provider",
      label: "Provider",
      description:
        "In 1.x, adding or removing an `init_container` replaced a Deployment, a DaemonSet or a StatefulSet.",
      type: "choice",
      choices: [
        { value: "3.x", label: "3.x" },
        { value: "1.x", label: "1.x" },
      ],
      default: "3.x",
    },
  ],
  starters: [terraformStarter],
  rules: Object.values(terraformRules),
  findingCodes: TERRAFORM_CODES,
  dialect: kubectlDialect,
  fixedRoot: "workload",
  recognise: (text) => (isHcl(text) ? "hcl" : undefined),
  open: async (source, settings) => (await import("./open-layer.ts")).openTerraformLayer(source, settings),
  readBase: async (source) => (await import("./read-base.ts")).readTerraformBase(source),
  loadReviewer: async () => (await import("./review.ts")).review,
  exports: [
    {
      id: "hcl",
      label: "Terraform (HCL)",
      of: "result",
      write: async ({ result }) => (await import("./export-hcl.ts")).exportHcl(result),
    },
  ],
};

export const terraformEngines: Engine[] = [terraform];
