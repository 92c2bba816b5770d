// The page on Vite's development server, and the API beside it. Both reload when their source changes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { installAndBuild } from "./setup/prepare.mjs";
import { environment, root } from "./setup/run.mjs";

installAndBuild();
const { default: getPort } = await import("get-port");
const port = String(await getPort({ host: "127.0.0.1" }));
const options = { cwd: root, stdio: ["ignore", "inherit", "inherit"], env: environment({ PODLOOM_API_PORT: port }) };
const children = [
  spawn("node", ["scripts/build.mjs", "command", "--watch"], options),
  spawn(
    "node",
    ["--watch", "dist/podloom.js", "serve", "--port", port, "--no-open", ...process.argv.slice(2)],
    options,
  ),
  spawn("vite", ["--open"], { ...options, cwd: join(root, "apps/web") }),
];
for (const child of children) child.on("exit", () => children.forEach((each) => each.kill()));
