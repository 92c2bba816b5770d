import { admissionEngines } from "./admission/index.ts";
import { airflowEngines } from "./airflow/index.ts";
import { applyEngines } from "./apply/index.ts";
import type { Engine, Language } from "./engine.ts";
import { kubectlEngines } from "./kubectl/index.ts";
import { kustomizeEngines } from "./kustomize/index.ts";
import { podPresetEngines } from "./pod-preset/index.ts";
import { terraformEngines } from "./terraform/index.ts";

/** Every tool, in the order of the page's menus. */
export const ENGINES: readonly Engine[] = [
  ...airflowEngines,
  ...kubectlEngines,
  ...kustomizeEngines,
  ...podPresetEngines,
  ...applyEngines,
  ...terraformEngines,
  ...admissionEngines,
];

export const findEngine = (id: string): Engine | undefined => ENGINES.find((engine) => engine.id === id);

/** The tool that a text is plainly written for, if any. */
export function recognise(text: string): { engine: Engine; language: Language } | undefined {
  for (const engine of ENGINES) {
    const language = engine.recognise?.(text);
    if (language) return { engine, language };
  }
  return undefined;
}
