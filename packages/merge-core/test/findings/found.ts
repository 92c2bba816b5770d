import { compose } from "../../src/compose.ts";
import type { Layer } from "../../src/composition.ts";
import type { Finding } from "../../src/findings/finding.ts";
import type { Origin } from "../../src/tree/origin.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { compositionOf } from "../support/merge.ts";

export const patch = (text: string, engine = "strategic-merge"): Layer => ({ engine, text });

/** A Pod whose `spec` starts on line 4. */
export const pod = (spec: string) => `apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n${spec}`;

export async function found(base: string, ...layers: Layer[]) {
  const findings: Finding[] = [];
  const shared = await compose(compositionOf(base, ...layers), ({ analysis }) =>
    findings.push(...(analysis?.findings ?? [])),
  );
  return [...findings, ...shared];
}

/** "layer:line" */
export const at = (origin: Origin | undefined) => origin && `${origin.source.layer}:${lineOf(origin)}`;

/** Each finding as "severity code layer:line". */
export const marks = async (base: string, ...layers: Layer[]) =>
  (await found(base, ...layers)).map(({ severity, code, origin }) => `${severity} ${code} ${at(origin)}`);
