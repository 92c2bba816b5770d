import { type Layer, ROOTS, type Target } from "@podloom/merge-core/composition";
import { type Command, InvalidArgumentError } from "commander";

/** A layer whose text is still to be read. */
export interface LayerFlag extends Omit<Layer, "text"> {
  file: string;
}

export function splitPair(text: string, form: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError(`Write it as ${form}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}

const TARGET_KEYS = ["kind", "name", "namespace", "labelSelector"] as const;

/** `KIND/NAME`, `KIND`, or one of the target's fields as `KEY=VALUE`. */
function parseTarget(text: string): Target {
  if (!text.includes("=")) {
    const [kind, name] = text.split("/");
    return { kind, name };
  }
  const [key, value] = splitPair(text, "KEY=VALUE");
  if (TARGET_KEYS.some((each) => each === key)) return { [key]: value };
  throw new InvalidArgumentError(`Write KIND/NAME, or KEY=VALUE with one of ${TARGET_KEYS.join(", ")}.`);
}

/** Adds `--layer` and the flags that modify the one before them. The list fills as the command line is parsed. */
export function addLayerFlags(command: Command): LayerFlag[] {
  const layers: LayerFlag[] = [];
  const modify = (change: (layer: LayerFlag, text: string) => void) => (text: string) => {
    const layer = layers.at(-1);
    if (!layer) throw new InvalidArgumentError("It must come after the --layer that it modifies.");
    change(layer, text);
  };
  command
    .option("--layer <ENGINE=FILE>", "apply FILE as the tool ENGINE would; repeat it for a stack", (text) => {
      const [engine, file] = splitPair(text, "ENGINE=FILE");
      layers.push({ engine, file });
    })
    .option(
      "--option <KEY=VALUE>",
      "an option of the layer before it",
      modify((layer, text) => {
        const [key, value] = splitPair(text, "KEY=VALUE");
        layer.options = { ...layer.options, [key]: value };
      }),
    )
    .option(
      "--root <ROOT>",
      `what the layer before it is written against: ${ROOTS.join(", ")}`,
      modify((layer, text) => {
        layer.root = ROOTS.find((root) => root === text);
        if (!layer.root) throw new InvalidArgumentError(`Use one of ${ROOTS.join(", ")}.`);
      }),
    )
    .option(
      "--target <TARGET>",
      "the workloads that the layer before it applies to: KIND/NAME, namespace=NS or labelSelector=SELECTOR; repeat it to combine them",
      modify((layer, text) => {
        layer.target = { ...layer.target, ...parseTarget(text) };
      }),
    );
  return layers;
}
