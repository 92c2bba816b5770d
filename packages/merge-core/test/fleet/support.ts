import { surveyFleet } from "../../src/fleet/survey.ts";

export async function batchesOf(composition, isDue = () => false) {
  const batches = [];
  for await (const batch of surveyFleet(composition, isDue)) batches.push(batch);
  return batches;
}

export const rowsOf = async (composition) => (await batchesOf(composition)).flatMap(({ rows }) => rows);
