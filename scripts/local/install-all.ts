import { installBrowser } from "./browser.ts";
import { install } from "./programs.ts";

installBrowser();
for (const toolset of ["cluster", "clients", "postgres", "terraform", "python"] as const) install(toolset);
