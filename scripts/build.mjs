// Usage: node scripts/build.mjs [command|page|library]... [--out DIR] [--watch]
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";
import { root, run } from "./setup/run.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, watch: { type: "boolean" } },
});
const out = resolve(values.out ?? join(root, "dist"));
const wanted = (part) => positionals.length === 0 || positionals.includes(part);

if (wanted("command")) {
  for (const name of existsSync(out) ? readdirSync(out) : [])
    if (name.endsWith(".js") && !values.watch) rmSync(join(out, name));
  const bundler = await context({
    absWorkingDir: root,
    entryPoints: { podloom: "apps/cli/src/main.ts", "preview-worker": "apps/api/src/preview/preview-worker.ts" },
    outdir: out,
    bundle: true,
    // Start-up is mostly module loading, so the server and the other readers are chunks that load on demand.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    minifySyntax: true,
    external: ["libsql"],
    // CommonJS dependencies call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
  await bundler.rebuild();
  chmodSync(join(out, "podloom.js"), 0o755);
  await (values.watch ? bundler.watch() : bundler.dispose());
}

if (wanted("page")) {
  run("vite", ["build", "--outDir", join(out, "web"), "--emptyOutDir", "--logLevel", "warn"], {
    cwd: join(root, "apps/web"),
  });
}

if (wanted("library")) {
  const outdir = join(out, "library");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ["packages/merge-core/src/index.ts"],
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "browser",
    target: "es2023",
    logLevel: "warning",
  });
  run("tsc", ["-p", "packages/merge-core/tsconfig.library.json", "--outDir", join(outdir, "types")]);
}
