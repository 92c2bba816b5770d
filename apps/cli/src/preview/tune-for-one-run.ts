import { setFlagsFromString } from "node:v8";

const FOR_ANY_RUN = [
  "--max-inlined-bytecode-size-cumulative=0",
  // An inlined `map` makes another kind of array, for which every function that reads lists is compiled again.
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
  // Each compilation and each parallel collection wakes a thread, which on two cores may displace the main one.
  "--max-bytecode-size-for-early-opt=0",
  "--no-parallel-scavenge",
];

const FOR_AN_OVERLAY = [
  // A step has run over all objects, and is done, before its compiled code would arrive.
  "--ticks-before-optimization=6",
  // A build keeps what it makes, so a larger young generation would free no more, and only cost fresh pages.
  "--semi-space-growth-factor=1",
];

/**
 * V8's defaults suit a server. A run over a fleet is over within a second, and spends much of that waiting for the
 * optimising compiler. So the compiler takes fewer functions, and does less work on each.
 */
export function tuneForOneRun({ isOverlay }: { isOverlay: boolean }): void {
  // Later releases have a quick compiler of their own, and are slower with these.
  if (Number.parseInt(process.versions.node) > 20) return;
  for (const flag of isOverlay ? [...FOR_ANY_RUN, ...FOR_AN_OVERLAY] : FOR_ANY_RUN) setFlagsFromString(flag);
}
