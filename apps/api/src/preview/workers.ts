import workerpool, { type Pool } from "workerpool";
import { ApiError } from "../http/api-error.ts";
import type { ServerSettings } from "../settings.ts";
import type { Outcome } from "./preview-worker.ts";
import type { TaskName, TaskResult } from "./tasks.ts";

const QUICK = { characters: 2 ** 20, milliseconds: 1000, memoryMib: 256, threads: 2, waiting: 256 };
const HEAVY = { threads: 1, waiting: 16 };

type Budget = Pick<ServerSettings, "workerFile" | "previewSeconds" | "previewMemoryMib">;

const ranOutOfTime = (error: unknown): boolean => error instanceof workerpool.Promise.TimeoutError;
const ranOutOfMemory = (error: unknown): boolean => String(error).includes("memory limit");

/**
 * Runs tasks off the event loop, in two lanes, so that a small request never waits for a large one.
 * A few lines can expand to much work, so a task that outgrows the quick lane starts over in the heavy one.
 */
export class Workers {
  private readonly quick: Pool;
  private readonly heavy: Pool;

  constructor(private readonly budget: Budget) {
    const lane = (minWorkers: number, maxWorkers: number, maxOldGenerationSizeMb: number): Pool =>
      workerpool.pool(budget.workerFile, {
        workerType: "thread",
        minWorkers,
        maxWorkers,
        workerTerminateTimeout: 10,
        workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb } },
      });
    this.quick = lane(1, QUICK.threads, Math.min(QUICK.memoryMib, budget.previewMemoryMib));
    this.heavy = lane(0, HEAVY.threads, budget.previewMemoryMib);
  }

  async run<Name extends TaskName>(name: Name, body: string): Promise<TaskResult<Name>> {
    const { previewSeconds, previewMemoryMib } = this.budget;
    if (body.length <= QUICK.characters) {
      try {
        return await this.runIn(this.quick, QUICK.waiting, QUICK.milliseconds, name, body);
      } catch (error) {
        if (!ranOutOfTime(error) && !ranOutOfMemory(error)) throw error;
      }
    }
    try {
      return await this.runIn(this.heavy, HEAVY.waiting, previewSeconds * 1000, name, body);
    } catch (error) {
      if (!ranOutOfTime(error) && !ranOutOfMemory(error)) throw error;
      const allowance = ranOutOfTime(error) ? `${previewSeconds} s` : `${previewMemoryMib} MiB of memory`;
      const message = `This needs more than the ${allowance} that the server allows. Split it, or use \`podloom preview\`.`;
      throw new ApiError(413, "limit", message);
    }
  }

  private async runIn<Result>(
    lane: Pool,
    mostWaiting: number,
    milliseconds: number,
    ...task: [TaskName, string]
  ): Promise<Result> {
    if (lane.stats().pendingTasks >= mostWaiting) {
      throw new ApiError(503, "busy", "The server has too much work waiting. Try again in a moment.");
    }
    const outcome = (await lane.exec("run", task).timeout(milliseconds)) as Outcome<Result>;
    if ("result" in outcome) return outcome.result;
    const { code, message, ...place } = outcome.error;
    throw new ApiError(outcome.status, code, message, place);
  }

  async close(): Promise<void> {
    await this.quick.terminate(true);
    await this.heavy.terminate(true);
  }
}
