import type { Layer, OptionValues } from "../composition.ts";
import type { Engine, EngineOption, LayerSettings, Override } from "../engines/engine.ts";
import { ENGINES, findEngine } from "../engines/registry.ts";
import { Refusal } from "../refusal.ts";
import { type Source, wholeOf } from "../tree/origin.ts";
import { type Matcher, matcherFor } from "./target.ts";

/** An enabled layer, read. */
export interface OpenLayer {
  readonly source: Source;
  readonly engine: Engine;
  readonly settings: LayerSettings;
  readonly override: Override;
  /** The layer's own `target`. */
  readonly target: Matcher | undefined;
}

const listed = (words: readonly string[]): string => words.map((word) => `\`${word}\``).join(", ");

export function engineOf(layer: Layer, source: Source): Engine {
  const engine = findEngine(layer.engine);
  if (engine) return engine;
  const message = `There is no engine \`${layer.engine}\`. Use one of ${listed(ENGINES.map(({ id }) => id))}.`;
  throw new Refusal("invalid-option", message, wholeOf(source));
}

/** A command line gives every value as text, so "true" and "false" count as booleans. */
function optionValue(option: EngineOption, given: string | boolean | undefined, source: Source): string | boolean {
  if (given === undefined) return option.type === "from-text" ? "" : option.default;
  const text = String(given);
  if (option.type === "text" || option.type === "from-text") return text;
  const allowed = option.type === "boolean" ? ["true", "false"] : option.choices.map(({ value }) => value);
  if (allowed.includes(text)) return option.type === "boolean" ? text === "true" : text;
  throw new Refusal(
    "invalid-option",
    `The option \`${option.key}\` must be one of ${listed(allowed)}.`,
    wholeOf(source),
  );
}

function optionsOf(engine: Engine, given: OptionValues, source: Source): OptionValues {
  const keys = engine.options.map(({ key }) => key);
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    const message = `\`${engine.id}\` has no option \`${stray}\`. It takes ${listed(keys) || "none"}.`;
    throw new Refusal("invalid-option", message, wholeOf(source));
  }
  return Object.fromEntries(
    engine.options.map((option) => [option.key, optionValue(option, given[option.key], source)]),
  );
}

export async function openLayer(layer: Layer, number: number): Promise<OpenLayer> {
  const source: Source = { layer: number, text: layer.text };
  const engine = engineOf(layer, source);
  const target =
    layer.target && Object.values(layer.target).some(Boolean) ? matcherFor(layer.target, source) : undefined;
  const settings: LayerSettings = {
    options: optionsOf(engine, layer.options ?? {}, source),
    root: engine.fixedRoot ?? layer.root ?? "workload",
    targeted: target !== undefined,
  };
  return { source, engine, settings, target, override: await engine.open(source, settings) };
}
