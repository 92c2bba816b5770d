import type { PodSecurity } from "@podloom/merge-core/findings/pod-security/level-of";
import type { Breakdown } from "@podloom/merge-core/resources/resources-of";
import type { WorkloadView } from "@podloom/merge-core/view/session";
import { ArrowRight } from "lucide-react";
import { Prose } from "../../ui/prose.tsx";
import { Callout } from "../../ui/status.tsx";
import { RESOURCES } from "./amounts.ts";

interface FigureProps {
  label: string;
  before: string | undefined;
  after: string;
  note?: string;
  alarming?: boolean;
}

function Figure({ label, before, after, note, alarming }: FigureProps) {
  return (
    <>
      <dt className="muted">{label}</dt>
      <dd className={alarming ? "raises" : undefined}>
        <span className="row">
          {before !== undefined && before !== after && (
            <>
              <span className="muted">{before}</span>
              <ArrowRight aria-label="becomes" />
            </>
          )}
          <strong>{after}</strong>
        </span>
        <small>{note && <Prose text={note} />}</small>
      </dd>
    </>
  );
}

function whoSets({ setBy, containers, running, overhead }: Breakdown, text: (amount: number) => string): string {
  const names = containers.flatMap(({ name, counts }) => (counts ? `\`${name}\`` : [])).join(" + ");
  const extra = overhead > 0 ? `, plus ${text(overhead)} of overhead` : "";
  if (setBy === "pod") return `Set by the pod's own \`resources\`${extra}`;
  if (setBy === "init-container") return `Raised from ${text(running)} by ${names}${extra}`;
  return `${names ? `Set by ${names}` : "No container asks for any"}${extra}`;
}

function Blockers({ blockers }: PodSecurity) {
  if (blockers.length === 0) return null;
  return (
    <details>
      <summary>What keeps it from the next Pod Security level</summary>
      <ul className="column blockers">
        {blockers.map(({ control, reason }, index) => (
          <li key={index}>
            <strong>{control}:</strong> <Prose text={reason} />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What the scheduler and admission make of the pod, before and after the overrides. */
export function PodFigures({ workload }: { workload: WorkloadView }) {
  const { before, after } = workload.resources;
  const { security } = workload;
  if (!after) return null;
  return (
    <div className="column">
      <dl className="figures">
        <Figure label="QoS class" before={before?.qos} after={after.qos} />
        {RESOURCES.map(({ key, total, label, text }) => (
          <Figure
            key={key}
            label={label}
            before={before && text(before[total])}
            after={text(after[total])}
            note={whoSets(after[key], text)}
            alarming={after[key].setBy === "init-container"}
          />
        ))}
        {security.after && (
          <Figure
            label="Pod Security"
            before={security.before?.level}
            after={security.after.level}
            note={security.after.uncertain ? "An unknown value could make it lower" : undefined}
          />
        )}
      </dl>
      {security.after && <Blockers {...security.after} />}
      {after.uncertain && <Callout tone="neutral">An amount is unknown or unreadable, and counts as zero.</Callout>}
    </div>
  );
}
