// Usage: node scripts/build.mjs [command|page|library]... [--out DIR] [--watch]
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, watch } from "rolldown";
import { root, run } from "./setup/run.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, watch: { type: "boolean" } },
});
const out = resolve(values.out ?? join(root, "dist"));
const wanted = (part) => positionals.length === 0 || positionals.includes(part);

/** The HCL parser's files are copied beside the code. Its loader has an `eval` that no grammar reaches. */
const withWebAssembly = { experimental: { resolveNewUrlToAsset: true }, checks: { eval: false } };

/** V8 reads a large table sooner as JSON than as code. */
const jsonAsText = {
  name: "json-as-text",
  load: {
    filter: { id: /\.generated\.json$/ },
    handler: (id) => ({
      code: `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(id, "utf8"))))})`,
      moduleType: "js",
    }),
  },
};

const keepNames = { function: true, class: true };

/**
 * Start-up is mostly module loading, and Node pays for each file. So all that a program imports statically is one
 * chunk, and the server and the other readers are chunks that load on demand. Names stay, for stack traces.
 */
const program = (name, entry) => ({
  cwd: root,
  input: { [name]: entry },
  platform: "node",
  external: ["libsql"],
  // The Kubernetes client leads to Node's own `punycode`, which prints a deprecation warning from Node 21 on.
  resolve: { alias: { punycode: join(root, "node_modules/punycode/punycode.js") } },
  plugins: [jsonAsText],
  ...withWebAssembly,
  output: {
    charset: "ascii",
    comments: { annotation: false },
    dir: out,
    assetFileNames: "[name][extname]",
    chunkFileNames: `${name}-[name]-[hash].js`,
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"] },
        { name: "overlay", test: /\/overlay\/(?:disk|documents)\.ts$/ },
      ],
    },
    minify: { mangle: { keepNames }, compress: { keepNames } },
  },
});

if (wanted("command")) {
  const programs = [
    program("podloom", "apps/cli/src/main.ts"),
    program("preview-worker", "apps/api/src/preview/preview-worker.ts"),
  ];
  if (values.watch) watch(programs);
  else {
    for (const name of existsSync(out) ? readdirSync(out) : []) if (name.endsWith(".js")) rmSync(join(out, name));
    await build(programs);
    chmodSync(join(out, "podloom.js"), 0o755);
  }
}

if (wanted("page")) {
  run("vite", ["build", "--outDir", join(out, "web"), "--emptyOutDir", "--logLevel", "warn"], {
    cwd: join(root, "apps/web"),
  });
}

if (wanted("library")) {
  const dir = join(out, "library");
  await build({
    cwd: root,
    input: "packages/merge-core/src/index.ts",
    // The HCL parser asks for these only when it runs in Node.
    external: ["fs/promises", "module"],
    ...withWebAssembly,
    output: { dir, cleanDir: true },
  });
  run("tsc", ["-p", "packages/merge-core/tsconfig.library.json", "--outDir", join(dir, "types")]);
}
