import { existsSync } from "node:fs";
import { join } from "node:path";
import express, { Router } from "express";
import { ApiError } from "./api-error.ts";

/** Serves the built page. Files under assets/ have a hash in their name, so they never change. */
export function pageRouter(directory: string): Router {
  const router = Router();
  const assets = express.static(join(directory, "assets"), { immutable: true, maxAge: "1y", fallthrough: false });
  router.use(["/assets", "/s/assets"], assets);
  router.get(["/", "/s/:id"], (_request, response) => {
    if (!existsSync(join(directory, "index.html"))) {
      throw new ApiError(404, "not-found", "The page has not been built. Run `npm run build`.");
    }
    response.sendFile("index.html", { root: directory, headers: { "Cache-Control": "no-cache" } });
  });
  // The page names its files by relative URLs, so that any static host can serve it.
  router.use(["/s", "/"], express.static(directory, { index: false, redirect: false }));
  return router;
}
