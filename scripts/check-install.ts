// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses each as a user would.
import { match, ok, strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isolated, scratchFolder, startPodloom } from "./local/podloom.ts";
import { install, programPath } from "./local/programs.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: base, image: one}]}\n";
const TERRAFORM = join(checkout, "docs/examples/pod.tf");
const TASK = 'from kubernetes.client import V1Pod, V1ObjectMeta\npod = V1Pod(metadata=V1ObjectMeta(name="b"))\n';

const LIBRARY_USER = `
import { preview, Refusal } from "podloom";
const base = { text: ${JSON.stringify(POD)} };
const [workload] = (await preview({ version: 1, base, layers: [{ engine: "airflow", text: ${JSON.stringify(TASK)} }] })).workloads;
if (!workload.error) console.log(workload.provenance.find(({ layer }) => layer === 1)?.path);
await preview({ version: 1, base: { text: ${JSON.stringify(readFileSync(TERRAFORM, "utf8"))} }, layers: [] });
// @ts-expect-error: the types must be real enough to miss \`engine\`.
await preview({ version: 1, base, layers: [{ text: "" }] }).catch(() => console.log("malformed"));
await preview({ version: 1, base: { text: "[" }, layers: [] }).catch((error) => console.log(error instanceof Refusal));
`;

function run(cwd: string, program: string, args: string[], env = process.env): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function checkCommand(how: string, ...source: string[]): Promise<void> {
  const [prefix, folder] = [scratchFolder(), scratchFolder()];
  run(folder, "npm", ["install", "--global", "--prefix", prefix, ...source]);
  const env = { ...isolated(folder), PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter) };
  writeFileSync(join(folder, "pod.yaml"), POD);
  writeFileSync(join(folder, "task.py"), TASK);
  const preview = ["preview", "pod.yaml", "--layer", "airflow=task.py"];
  match(run(folder, "podloom", preview, env), /name: b/);
  match(run(folder, "podloom", ["preview", TERRAFORM], env), /kind: Pod/);
  match(run(folder, programPath("clients", "kubectl"), ["podloom", ...preview], env), /name: b/);

  const server = await startPodloom([], {}, join(prefix, "bin", "podloom"));
  try {
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(server.origin)).text())?.[1];
    ok(script, "The page names no script.");
    match((await fetch(new URL(script, server.origin))).headers.get("content-type") ?? "", /javascript/);
    const saved = await fetch(`${server.origin}/api/v1/links`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ composition: { version: 1, base: { text: POD }, layers: [] } }),
    });
    strictEqual(saved.status, 201);
  } finally {
    await server.stop();
  }
  console.log(`From ${how}: preview, the kubectl plugin, the page and links work.`);
}

function checkLibrary(tarball: string): void {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(project, "user.ts"), LIBRARY_USER);
  run(project, "npm", ["install", tarball]);
  const strictly = ["--strict", "--module", "nodenext", "--target", "es2023", "--skipLibCheck", "false"];
  run(project, join(checkout, "node_modules/.bin/tsc"), [...strictly, "user.ts"]);
  strictEqual(run(project, process.execPath, ["user.js"]), "/metadata/name\nmalformed\ntrue\n");
  console.log("The library type-checks and runs.");
}

install("clients");
const clone = scratchFolder();
run(clone, "git", ["clone", "--quiet", checkout, "."]);
const tarball = join(clone, run(clone, "npm", ["pack", "--silent"]).trim().split("\n").at(-1) ?? "");
await checkCommand("the tarball", tarball);
checkLibrary(tarball);
await checkCommand("a git URL", "--install-links", `git+${pathToFileURL(checkout).href}`);
