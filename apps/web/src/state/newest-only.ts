/**
 * Runs `work` at once, and never twice at a time. Calls that come during a run collapse into one more run,
 * so `work` should read the state as it is when it starts.
 */
export function newestOnly(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  const run = async () => {
    try {
      do {
        again = false;
        await work();
      } while (again);
    } finally {
      running = undefined;
    }
  };
  return () => {
    again = true;
    return (running ??= run());
  };
}
