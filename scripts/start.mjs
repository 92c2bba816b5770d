import { installAndBuild } from "./setup/prepare.mjs";

installAndBuild();
// npm runs scripts in the repository's root, and paths in the flags are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv.splice(2, 0, "serve");
await import("../dist/podloom.js");
