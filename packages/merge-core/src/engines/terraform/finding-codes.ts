import type { Finding } from "../../findings/finding.ts";
import type { Origin } from "../../tree/origin.ts";
import { type Path, toField } from "../../tree/path.ts";

export const TERRAFORM_CODES = {
  "terraform-forces-replacement": "This edit makes Terraform destroy the workload and create it again.",
  "terraform-update-ignored": "Terraform plans an update that changes nothing, and plans it again every time.",
  "terraform-never-settles": "Terraform does not read this value back as it is written, so every plan shows a change.",
  "terraform-apply-fails": "Terraform plans this change, and applying it fails.",
  "terraform-prevent-destroy": "The edit needs a replacement, which `prevent_destroy` forbids.",
  "terraform-value-stays": "An attribute was removed, and Terraform keeps its old value.",
  "terraform-inherits-by-position":
    "A container takes over a value, such as a sidecar's `restart_policy`, from the one that had its position.",
  "terraform-root-allowed": "The provider's `runAsNonRoot: false` in a container overrides the pod's `true`.",
  "terraform-inexpressible": "A layer sets a field that the provider has no attribute for.",
} as const;

export function terraformWarning(
  code: keyof typeof TERRAFORM_CODES,
  path: Path,
  origin: Origin,
  message: string,
  remedy: string,
): Finding {
  return { code, severity: "warning", field: toField(path), message, remedy, path, origin };
}
