// This folder runs before anything is installed, so it uses Node alone.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** With the workspace's own programs on PATH, and without the flags of an `npm install --global` that may have called us. */
export function environment(more = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix)$/i.test(name));
  const PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), PATH, ...more };
}

/** Runs a command in the repository's root, and says whether it succeeded. */
function succeeds(command, args = [], { env, ...options } = {}) {
  const shell = process.platform === "win32";
  return (
    spawnSync(command, args, { cwd: root, stdio: "inherit", shell, env: environment(env), ...options }).status === 0
  );
}

/** Like `succeeds`, but a failure ends this process. The command has said why. */
export function run(command, args, options) {
  if (!succeeds(command, args, options)) process.exit(1);
}
