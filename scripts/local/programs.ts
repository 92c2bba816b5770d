import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";

/** The real programs that tests, the benchmark and the demo run, as conda-forge packages them. */
const TOOLSETS = {
  cluster: { programs: ["etcd", "kube-apiserver"], packages: ["etcd", "kubernetes-server=1.34.3"] },
  clients: { programs: ["kubectl", "kustomize"], packages: ["kubernetes-client=1.34.3", "kustomize=5.8.1"] },
  postgres: { programs: ["initdb", "postgres"], packages: ["postgresql"] },
  terraform: { programs: ["tofu"], packages: ["opentofu", "terraform-provider-kubernetes=3.1.0"] },
  python: { programs: ["python"], packages: ["python=3.12", "python-kubernetes=35", "pyyaml"] },
} as const;

type Toolset = keyof typeof TOOLSETS;
type Program = (typeof TOOLSETS)[Toolset]["programs"][number];

/** Where a toolset is installed. Git ignores it. */
export const prefixOf = (toolset: Toolset): string =>
  fileURLToPath(new URL(`../../.programs/${toolset}`, import.meta.url));

/** The pinned build comes before one on PATH, because recorded results belong to its version. */
function locate(toolset: Toolset, program: string): string | null {
  const path = [join(prefixOf(toolset), "bin"), process.env.PATH].join(delimiter);
  return which.sync(program, { path, nothrow: true });
}

const isPresent = (toolset: Toolset): boolean => TOOLSETS[toolset].programs.every((name) => locate(toolset, name));

function advice(toolset: Toolset): string {
  const { programs, packages } = TOOLSETS[toolset];
  return (
    `This needs ${programs.join(" and ")}. Put them on PATH, or install micromamba ` +
    `so that conda-forge's ${packages.join(" and ")} can be installed for you.`
  );
}

/** Installs the pinned build where micromamba is at hand. */
export function install(toolset: Toolset): void {
  const prefix = prefixOf(toolset);
  const { programs, packages } = TOOLSETS[toolset];
  if (programs.every((name) => existsSync(join(prefix, "bin", name)))) return;
  if (!which.sync("micromamba", { nothrow: true })) return;
  console.error(`Installing ${packages.join(", ")} from conda-forge…`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  try {
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  } catch {
    console.error(`Could not install ${packages.join(", ")}.`);
  }
}

export function programPath(toolset: Toolset, program: Program): string {
  const path = locate(toolset, program);
  if (!path) throw new Error(advice(toolset));
  return path;
}

/** Whether the tests that need a toolset are to be skipped. In CI they never are, so they fail there. */
export function lacks(toolset: Toolset): boolean {
  if (process.env.CI || isPresent(toolset)) return false;
  console.warn(`Skipping some tests. ${advice(toolset)}`);
  return true;
}
