import workerpool from "workerpool";
import type { ErrorAnswer } from "../contract.ts";
import { asApiError } from "../http/api-error.ts";
import { type TaskName, TASKS } from "./tasks.ts";

/** An error's class does not cross threads, so an expected failure travels as data. */
export type Outcome<Result> = { result: Result } | ({ status: number } & ErrorAnswer);

async function run(name: TaskName, body: string): Promise<Outcome<unknown>> {
  try {
    return { result: await TASKS[name](body) };
  } catch (error) {
    const failure = asApiError(error);
    if (!failure) throw error;
    return { status: failure.status, ...failure.toJSON() };
  }
}

workerpool.worker({ run });
