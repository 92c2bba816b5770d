import { spawnSync } from "node:child_process";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { afterAll, describe, expect, test } from "vitest";
import { COMMAND, isolated, removeScratchFolders, runPodloom, scratchFolder } from "../../../scripts/local/podloom.ts";

const deployment = (name: string, container = "app") => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  replicas: 3
  selector:
    matchLabels: {app: ${name}}
  template:
    metadata:
      labels: {app: ${name}}
    spec:
      containers:
        - name: ${container} # größe
          image: shop/app:1
`;
const PATCH = "containers:\n  - name: app\n    image: shop/app:2\n";

const folder = scratchFolder();
afterAll(removeScratchFolders);
mkdirSync(join(folder, "fleet"));
for (const [name, text] of Object.entries({
  "web.yaml": deployment("web"),
  "patch.yaml": PATCH,
  "requests.yaml": "containers:\n  - name: app\n    resources: {requests: {cpu: 500m, memory: 512m}}\n",
  "broken.yaml": "containers:\n\t- name: app\n",
  "only-web.yaml": "- {op: test, path: /metadata/name, value: web}\n",
  "fleet/a.yaml": deployment("web"),
  "fleet/B.YML": `apiVersion: v1\nkind: Service\nmetadata: {name: web}\n---\n${deployment("api")}`,
  "fleet/c.yaml": deployment("odd", "other"),
  "fleet/notes.txt": "Not a manifest.",
})) {
  writeFileSync(join(folder, name), text);
}

const preview = (line: string, input?: string | Buffer) => runPodloom(["preview", ...line.split(" ")], folder, input);
const layer = (file: string) => `--layer strategic-merge=${file} --root pod-spec`;
const patched = deployment("web").replace("app:1", "app:2");

describe("formats", () => {
  test("yaml keeps the base's comments and layout", () => {
    expect(preview(`web.yaml ${layer("patch.yaml")}`)).toMatchObject({ status: 0, stdout: patched, stderr: "" });
  });

  test("json is the API's answer", () => {
    const [workload] = JSON.parse(preview(`web.yaml ${layer("patch.yaml")} -o json`).stdout).workloads;
    expect(workload).toMatchObject({ findings: [], impact: { action: "rollout" }, resources: { qos: "BestEffort" } });
  });

  test("blame names each file and line, and is still the manifest", () => {
    const { stdout } = preview(`web.yaml ${layer("patch.yaml")} -o blame`);
    expect(stdout).toMatch(/replicas: 3 +# web\.yaml:6\n[^]*image: shop\/app:2 +# patch\.yaml:3\n/);
    expect(loadAll(stdout)).toEqual(loadAll(patched));
  });

  test("diff", () => {
    expect(preview(`web.yaml ${layer("patch.yaml")} -o diff`).stdout).toContain(
      "\n-          image: shop/app:1\n+          image: shop/app:2\n",
    );
  });

  test("markdown", () => {
    const { stdout } = preview(`web.yaml ${layer("requests.yaml")} -o markdown`);
    expect(stdout).toContain("### `Deployment/web`: Valid · 1 warning · rolls 3 pods");
    expect(stdout).toContain("**warning** at `requests.yaml:3`");
  });
});

describe("many workloads", () => {
  test("a folder is one base, whose origins name its files", () => {
    const { stdout } = preview(`fleet ${layer("patch.yaml")} --target Deployment/web -o blame`);
    expect(stdout).toMatch(/kind: Service +# fleet\/B\.YML:2\n[^]*name: odd +# fleet\/c\.yaml:4\n/);
    expect(stdout.match(/app:2/g)).toHaveLength(1);
  });

  test("the table sums up, and puts the odd one first", () => {
    const { stdout, stderr, status } = preview(`fleet ${layer("requests.yaml")} -o table`);
    expect(stdout).toMatch(
      /^2 changed · 1 would be refused · .*rolls 6 pods · \+3 CPU.*\n\nNAMESPACE.*\n- +Deployment\/odd +refused/,
    );
    expect(stderr).toMatch(/warning: .*\[milli-bytes\] \(and 2 more times\)/);
    expect(status).toBe(1);
    expect(preview(`fleet ${layer("requests.yaml")} -o markdown`).stdout).toContain("### 3 workloads: 2 changed");
  });

  test("a refused workload is named, and the others are printed", () => {
    const { stdout, stderr, status } = preview("fleet --layer json-patch=only-web.yaml");
    expect(loadAll(stdout)).toMatchObject([{ kind: "Service" }, { metadata: { name: "web" } }]);
    expect(stderr).toMatch(
      /^only-web\.yaml:1: refused: Deployment\/api: .*\nonly-web\.yaml:1: refused: Deployment\/odd: /,
    );
    expect(status).toBe(2);
  });
});

test.each([
  ["", 0],
  [" --fail-on warning", 1],
  [" --fail-on warning --ignore milli-bytes", 0],
  [" --fail-on rollout", 1],
  [" --fail-on recreate,replace", 0],
])("the gate%s exits with %i", (flags, status) => {
  expect(preview(`web.yaml ${layer("requests.yaml")}${flags}`).status).toBe(status);
});

test.each([
  ["CRLF", deployment("web").replaceAll("\n", "\r\n")],
  ["a byte order mark and no final newline", `\uFEFF${deployment("web").trimEnd()}`],
  ["UTF-16", Buffer.from(`\uFEFF${deployment("web").replaceAll("\n", "\r\n")}`, "utf16le")],
  ["text indented as a whole", deployment("web").replace(/^/gm, "    ")],
  ["JSON", JSON.stringify(loadAll(deployment("web"))[0], null, "\t")],
  ["a composition file", JSON.stringify({ version: 1, base: { text: deployment("web") }, layers: [] })],
])("reads %s from standard input", (_name, input) => {
  expect(loadAll(preview(`- ${layer("patch.yaml")}`, input).stdout)).toEqual(loadAll(patched));
});

test.each([
  [`web.yaml ${layer("broken.yaml")}`, "broken.yaml:2: refused: This line is indented with a tab"],
  ["web.yaml --layer helm=patch.yaml", "There is no engine `helm`"],
  ["missing.yaml", "Cannot read missing.yaml: no such file or directory."],
  ["web.yaml --root pod", "must come after the --layer"],
  ["web.yaml --ignore milli-byte", "`milli-byte` is none"],
  ["-o yaml", "Give either a BASE"],
  ["web.yaml -o xml", "Allowed choices"],
])("`%s` gets one line and status 2", (line, message) => {
  const { stdout, stderr, status } = preview(line);
  expect(stderr).toContain(message);
  expect({ stdout, status, lines: stderr.trimEnd().split("\n").length }).toEqual({ stdout: "", status: 2, lines: 1 });
});

test.each([
  ["curly quotes", "image: “shop/app:2”", "Curly quotes"],
  ["a non-breaking space", "image: shop/app:2\u00A0", "non-breaking space"],
])("names %s that the real tool would take as text", (_name, line, cause) => {
  const { stderr } = preview(`web.yaml ${layer("-")}`, `containers:\n  - name: app\n    ${line}\n`);
  expect(stderr).toMatch(new RegExp(`stdin:3: warning: .*${cause}`));
});

test("refuses a file past the limit without reading it", () => {
  writeFileSync(join(folder, "huge.yaml"), "");
  truncateSync(join(folder, "huge.yaml"), 256 * 2 ** 20 + 1);
  expect(preview("huge.yaml")).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
});

test("ends quietly when its pipe is closed", () => {
  const input = Array(500).fill(deployment("web")).join("---\n");
  const script = '"$0" "$1" preview - | head -n 1';
  const run = spawnSync("sh", ["-c", script, process.execPath, COMMAND], {
    input,
    encoding: "utf8",
    env: isolated(folder),
  });
  expect(run).toMatchObject({ stdout: "apiVersion: apps/v1\n", stderr: "" });
});
