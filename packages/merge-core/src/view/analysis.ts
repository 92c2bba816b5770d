import type { Analysis } from "../analysis.ts";
import { fixFor } from "../editing/fixes/fix-for.ts";
import type { Finding } from "../findings/finding.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import { legacyInitContainers } from "../findings/warnings/legacy-init-containers.ts";
import type { Impact } from "../impact/impact-of.ts";
import type { Plan } from "../impact/plan.ts";
import { podPath } from "../kubernetes/workload.ts";
import { type Verdict, verdictOf } from "../output/verdict.ts";
import { type PodStartup, podStartupOf } from "../resources/pod-startup.ts";
import { type Resources, resourcesOf } from "../resources/resources-of.ts";
import { type Json, toJson } from "../tree/json.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { toPointer } from "../tree/path.ts";
import { child, nodeAt, stringOf } from "../tree/query.ts";
import { rangeOf, type TextRange } from "./range.ts";

export interface FindingView extends FindingReport {
  range: TextRange | undefined;
  relatedRange: TextRange | undefined;
  /** What its fix would do, if it has one right answer. */
  fix: string | undefined;
}

export interface PodView {
  /** Where the pod's spec is in the result. */
  pointer: string;
  spec: Json;
}

export interface AnalysisView {
  findings: FindingView[];
  /** "Valid · 2 warnings · rolls 3 pods" */
  verdict: Verdict;
  impact: Impact;
  plan: Plan | undefined;
  resources: { before: Resources | undefined; after: Resources | undefined };
  startup: PodStartup | undefined;
  pod: PodView | undefined;
  /** Set when the pod has an init container annotation from before Kubernetes 1.8. */
  legacyInit: LegacyInitView | undefined;
}

export interface LegacyInitView {
  annotation: string;
  /** Why a server before 1.8 refused the pod. */
  fault: string | undefined;
  before18: LegacyContainer[];
  since18: LegacyContainer[];
}

export interface LegacyContainer {
  name: string | undefined;
  image: string | undefined;
  /** Inside the annotation's JSON, for a container that it defines. */
  range: TextRange | undefined;
}

function viewLegacyInit(result: MapNode): LegacyInitView | undefined {
  const legacy = legacyInitContainers(result);
  const view = (node: Node): LegacyContainer => ({
    name: stringOf(child(node, "name")),
    image: stringOf(child(node, "image")),
    range: rangeOf(node.origin),
  });
  return (
    legacy && {
      annotation: legacy.key,
      fault: legacy.fault,
      before18: (legacy.old ?? []).map(view),
      since18: legacy.current.map(view),
    }
  );
}

function viewPod(result: MapNode): PodView | undefined {
  const pod = podPath(result);
  if (!pod) return undefined;
  const spec = nodeAt(result, [...pod, "spec"]);
  return { pointer: toPointer([...pod, "spec"]), spec: spec ? toJson(spec) : {} };
}

export function viewAnalysis(analysis: Analysis, shared: readonly Finding[]): AnalysisView {
  const findings = [...analysis.findings, ...shared].map((finding) => ({
    ...reportFinding(finding),
    range: rangeOf(finding.origin),
    relatedRange: finding.related && rangeOf(finding.related),
    fix: fixFor(finding, analysis.merged)?.label,
  }));
  const { base, result } = analysis.merged;
  return {
    findings,
    verdict: verdictOf(analysis, shared),
    impact: analysis.impact,
    plan: analysis.plan,
    resources: { before: resourcesOf(base), after: analysis.resources },
    startup: podStartupOf(result),
    pod: viewPod(result),
    legacyInit: viewLegacyInit(result),
  };
}
