import { type Logger, pino } from "pino";

/** JSON lines on standard error, which leaves standard output to the printed URL. */
export function createLog(level: string): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  const destination = pino.destination({ fd: 2, sync: true, maxLength: 2 ** 20 });
  // A log on a full disk is no reason to stop serving.
  destination.on("error", () => undefined);
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime, formatters }, destination);
}

/** An error without its message, which can quote a body, a token or a link's id. */
export function describeFault(error: unknown): { fault: string; code?: string; stack?: string[] } {
  if (!(error instanceof Error)) return { fault: typeof error };
  const frames = error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).*/gm);
  return { fault: error.name, code: "code" in error ? String(error.code) : undefined, stack: frames ?? undefined };
}
