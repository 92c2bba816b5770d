// Installs and builds if needed, then runs a TypeScript script.
// Usage: node scripts/with-build.mjs SCRIPT [ARGUMENT]...
import { installAndBuild } from "./setup/prepare.mjs";
import { run } from "./setup/run.mjs";

installAndBuild();
run("tsx", process.argv.slice(2));
