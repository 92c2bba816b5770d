import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

function* filesUnder(path) {
  if (!statSync(path).isDirectory()) return yield path;
  for (const name of readdirSync(path).sort())
    if (name !== "node_modules" && name !== "test") yield* filesUnder(join(path, name));
}

/** Does `work` unless the stamp file shows that it was done for these very inputs. */
export function whenChanged(inputs, stamp, work) {
  const hash = createHash("sha256");
  for (const input of inputs)
    for (const file of filesUnder(join(root, input))) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stampPath = join(root, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === digest) return;
  work();
  writeFileSync(stampPath, digest);
}
