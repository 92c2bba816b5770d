import type { Cause, Impact } from "@podloom/merge-core/impact/impact-of";
import { type Plan, planLineText } from "@podloom/merge-core/impact/plan";
import type { WorkloadView } from "@podloom/merge-core/view/session";
import { PlaceLink } from "../editor/place-link.tsx";
import { selectField } from "../state/selection.ts";
import { Prose } from "../ui/prose.tsx";
import { Badge, Callout, type Tone } from "../ui/status.tsx";

const ACTIONS: Record<Impact["action"] | Plan["action"], [string, Tone]> = {
  none: ["No change", "neutral"],
  "in-place": ["In place", "ok"],
  resize: ["Resize", "info"],
  "future-pods": ["Future pods", "info"],
  rollout: ["Rollout", "warning"],
  recreate: ["Recreate", "error"],
  "no-op": ["No-op", "neutral"],
  update: ["Update", "ok"],
  replace: ["Replace", "error"],
};

const SIGNS: Record<string, Tone> = { "+": "ok", "-": "error", "~": "warning", "-/+": "error", "+/-": "error" };

function ActionBadge({ action }: { action: keyof typeof ACTIONS }) {
  return <Badge tone={ACTIONS[action][1]}>{ACTIONS[action][0]}</Badge>;
}

function CauseRow({ text, path, layer, line, action }: Omit<Cause, "change"> & { action: keyof typeof ACTIONS }) {
  return (
    <li className="cause">
      <span>
        <ActionBadge action={action} />
      </span>
      <button type="button" onClick={() => selectField(path)}>
        <Prose text={text} />
      </button>
      <PlaceLink layer={layer} line={line} />
    </li>
  );
}

function Summary({ impact }: { impact: Impact }) {
  return (
    <>
      <h3 className="row">
        Kubernetes <ActionBadge action={impact.action} /> {impact.uncertain && <Badge>Uncertain</Badge>}
      </h3>
      <p className="lede">
        <Prose text={impact.summary} />
      </p>
    </>
  );
}

function Causes({ impact: { causes, otherChanges, action } }: { impact: Impact }) {
  return (
    <ul aria-label="Changes">
      {[...causes.map((cause) => ({ ...cause, action })), ...otherChanges].map((cause, index) => (
        <CauseRow key={index} {...cause} />
      ))}
    </ul>
  );
}

function PlanView({ plan }: { plan: Plan }) {
  return (
    <section className="column" aria-label={`${plan.tool}'s plan`}>
      <h3 className="row">
        {plan.tool} <ActionBadge action={plan.action} />
      </h3>
      <p className="lede">
        <Prose text={plan.summary} />
      </p>
      {plan.uncertain && (
        <Callout tone="neutral">
          Uncertain: <Prose text={plan.uncertain} />
        </Callout>
      )}
      {plan.forcedBy.length > 0 && (
        <ul aria-label="What forces replacement">
          {plan.forcedBy.map((forced, index) => (
            <CauseRow key={index} {...forced} text={`\`${forced.attribute}\``} action="replace" />
          ))}
        </ul>
      )}
      {plan.lines.length > 0 && (
        <pre className="code-block plan">
          {plan.lines.map((line, index) => (
            <div key={index} className={`tone-${line.forcesReplacement ? "error" : (SIGNS[line.sign] ?? "neutral")}`}>
              {planLineText(line)}
            </div>
          ))}
        </pre>
      )}
    </section>
  );
}

export function ImpactTab({ workload: { impact, plan } }: { workload: WorkloadView }) {
  return (
    <div className={plan ? "split even" : "split"}>
      <div className="column">
        <Summary impact={impact} />
        {plan && <Causes impact={impact} />}
      </div>
      {plan ? <PlanView plan={plan} /> : <Causes impact={impact} />}
    </div>
  );
}
