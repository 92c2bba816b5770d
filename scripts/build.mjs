// Usage: node scripts/build.mjs [command|page] [--out DIR] [--watch]
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { context } from "esbuild";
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
