import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { prefixOf, programPath } from "../../local/programs.ts";

/** A folder in which the real OpenTofu runs with the real provider. It sees no kubeconfig but the one that it is given. */
export class TofuProject {
  private readonly directory = mkdtempSync(join(tmpdir(), "podloom-tofu-"));

  constructor(kubeconfig?: string) {
    const source = '{ source = "registry.terraform.io/hashicorp/kubernetes" }';
    const settings = kubeconfig ? `\n  config_path = ${JSON.stringify(kubeconfig)}\n` : "";
    this.write(
      "provider.tf",
      `terraform {\n  required_providers {\n    kubernetes = ${source}\n  }\n}\n\nprovider "kubernetes" {${settings}}\n`,
    );
    const { ok, output } = this.run(["init", `-plugin-dir=${join(prefixOf("terraform"), "plugins")}`]);
    if (!ok) throw new Error(output);
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.directory, name), text);
  }

  run(args: string[], input?: string): { ok: boolean; stdout: string; output: string } {
    const { status, stdout, stderr } = spawnSync(programPath("terraform", "tofu"), args, {
      cwd: this.directory,
      env: {
        HOME: this.directory,
        TMPDIR: tmpdir(),
        CHECKPOINT_DISABLE: "1",
        TF_CLI_ARGS: args[0] === "providers" ? "" : "-no-color",
      },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { ok: status === 0, stdout, output: stdout + stderr };
  }

  remove(): void {
    rmSync(this.directory, { recursive: true });
  }
}
