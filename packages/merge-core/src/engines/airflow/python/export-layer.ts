import { refuseUnknown } from "../../../derive/runnable.ts";
import { map, type Node } from "../../../tree/node.ts";
import { type Source, wholeOf } from "../../../tree/origin.ts";
import { toPointer } from "../../../tree/path.ts";
import { findPath } from "../../../tree/query.ts";
import type { Exported } from "../../engine.ts";
import { type OnDrop, readPod } from "../read-pod.ts";
import { readingRules } from "../rules.ts";
import { writeExecutorConfig } from "./write-python.ts";

/** A layer's pod, as Airflow reads it, in Python. */
export function exportLayer(source: Source, written: Node = map(new Map(), wholeOf(source))): Exported {
  const omitted: Exported["omitted"] = [];
  const onDrop: OnDrop = (_parent, _key, node, rule) => {
    if (rule !== readingRules.null)
      omitted.push({ path: toPointer(findPath(written, (each) => each === node) ?? []), reason: rule.text });
  };
  const pod = readPod(written, { by: wholeOf(source), fromText: true, onDrop });
  refuseUnknown([pod]);
  return { files: [{ name: "executor_config.py", text: writeExecutorConfig(pod) }], omitted };
}
