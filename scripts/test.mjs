import { installAndBuild } from "./setup/prepare.mjs";
import { run } from "./setup/run.mjs";

installAndBuild();
run("tsx", ["scripts/local/install-all.ts"]);
for (const script of ["lint", "typecheck", "format:check", "test:unit", "test:browser"]) run("npm", ["run", script]);
