import type { Example } from "@podloom/merge-core/examples/example";
import { showTab } from "../inspector/open-tab.ts";
import { openDraft } from "../state/draft.ts";

export const loadExamples = async () => (await import("@podloom/merge-core/examples/index")).EXAMPLE_GROUPS;

export function openExample({ title, story, composition, inspect }: Example): void {
  openDraft(composition, { title, story, reopenable: true });
  showTab(inspect ?? "cascade");
}

export async function openFirstExample(): Promise<void> {
  const first = (await loadExamples())[0]?.examples[0];
  if (first) openExample(first);
}
