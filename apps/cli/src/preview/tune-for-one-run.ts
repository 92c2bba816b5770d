import { setFlagsFromString } from "node:v8";

/**
 * V8's defaults suit a server. A run over a fleet is over within a second, and spends most of that waiting for the
 * optimising compiler and growing the heap. So the compiler does less work on each function, and the heap grows at once.
 */
export function tuneForOneRun(): void {
  // Later releases have a quick compiler of their own, and are slower with these.
  if (Number.parseInt(process.versions.node) > 20) return;
  for (const flag of [
    "--max-inlined-bytecode-size-cumulative=0",
    // An inlined `map` makes another kind of array, for which every function that reads lists is compiled again.
    "--no-turbo-inline-array-builtins",
    "--no-turbo-loop-peeling",
    "--semi-space-growth-factor=16",
    "--no-parallel-scavenge",
  ])
    setFlagsFromString(flag);
}
