import type { Merged } from "../../stack/merged.ts";
import type { Node, Removal } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { type Path, type PathStep, toField } from "../../tree/path.ts";
import { findPath } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { DIRECTIVE } from "../errors/unknown-field.ts";
import type { Finding } from "../finding.ts";
import { warning } from "./warning.ts";

function citing(rule: Rule, path: Path, origin: Origin, hadNoEffect: boolean): Finding | undefined {
  if (rule.warning)
    return { ...rule.warning, severity: "warning", field: toField(path), message: rule.text, path, origin };
  if (!hadNoEffect) return undefined;
  return warning("no-effect", path, origin, `This has no effect. ${rule.text}`, "Correct it or delete it.");
}

function leak(key: string, path: Path, origin: Origin): Finding {
  const message = `\`${key}\` was not obeyed here, so it ended up in the result as data.`;
  return warning(
    "leaked-directive",
    path,
    origin,
    message,
    "Delete it, or use it where the base already has the field, in a strategic merge.",
  );
}

/** What only the trace can reveal: lines without effect, and uses of the rules that engines flag as surprising. */
export function traceWarnings({ result, stages, alone }: Merged): Finding[] {
  const findings: (Finding | undefined)[] = [];
  const path: PathStep[] = [];
  const visit = (node: Node, step: PathStep): void => {
    if (typeof step === "string" && step[0] === "$" && DIRECTIVE.test(step))
      findings.push(leak(step, [...path, step], node.origin));
    if (node.kind === "scalar" && node.steps.length === 0) return;
    path.push(step);
    walk(node);
    path.pop();
  };
  const citeSteps = (node: Node): void => {
    for (const { effect, rule, by } of node.steps) {
      // A value that a tool retyped is best corrected where it is written.
      const origin = effect === "converted" ? node.origin : by;
      if (rule.warning || effect === "kept") findings.push(citing(rule, [...path], origin, effect === "kept"));
    }
  };
  const citeRemovals = (removals: readonly Removal[]): void => {
    for (const { at, node: gone, rule, by } of removals) {
      const droppedByOwnTool = by.source === gone.origin.source && !gone.origin.madeBy;
      if (!rule.warning && !droppedByOwnTool) continue;
      findings.push(citing(rule, [...path, at], by.start < 0 || droppedByOwnTool ? gone.origin : by, droppedByOwnTool));
    }
  };
  const walk = (node: Node): void => {
    if (node.steps.length > 0) citeSteps(node);
    if (node.kind === "map") node.entries.forEach(visit);
    else if (node.kind === "list") node.items.forEach(visit);
    else return;
    if (node.removals.length > 0) citeRemovals(node.removals);
  };
  walk(result);

  for (const { layer, notes, before } of stages) {
    for (const { kind, node, rule, related } of notes) {
      if (!rule.warning && kind !== "no-effect") continue;
      const written = [...layer.override.documents, before].map((root) =>
        findPath(root, ({ origin }) => origin === node.origin),
      );
      const finding = citing(rule, written.find(Boolean) ?? [], node.origin, kind === "no-effect");
      if (!finding) continue;
      // A whole document without effect is no fault when it is for other workloads, or another warning says why.
      const isWhole = !rule.warning && layer.override.documents.includes(node);
      if (isWhole && (!alone || notes.some((note) => note.rule.warning))) finding.severity = "info";
      finding.related = related?.origin;
      findings.push(finding);
    }
  }
  return findings.filter((finding) => finding !== undefined);
}
