// npm runs this before it packs the repository, and when it installs from a git URL.
import { installAndBuild } from "./setup/prepare.mjs";

installAndBuild();
