import type { CascadeEntry } from "@podloom/merge-core/view/explain";
import { TextCursorInput } from "lucide-react";
import { PlaceLink } from "../editor/place-link.tsx";
import { useResult } from "../state/result.ts";
import { Prose } from "../ui/prose.tsx";
import { Badge, EmptyState, type Tone } from "../ui/status.tsx";

const ROLES: Record<CascadeEntry["role"], [string, Tone]> = {
  winner: ["Wins", "ok"],
  default: ["Default", "neutral"],
  removed: ["Removed", "neutral"],
  overridden: ["Overridden", "neutral"],
  repeated: ["Same value", "neutral"],
  "no-effect": ["No effect", "warning"],
  "as-written": ["As written", "info"],
  merged: ["Merged in", "info"],
};

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

export function CascadeTab() {
  const explanation = useResult((state) => state.explanation);
  if (!explanation) {
    return (
      <EmptyState icon={TextCursorInput} title="No field selected">
        Put the cursor on a field in any pane to see which layer set it, what it beat, and by which rule.
      </EmptyState>
    );
  }
  const { field, sentence, cascade } = explanation;
  return (
    <div className="split cascade">
      <div className="column">
        <h3>
          <code>{field}</code>
        </h3>
        <p className="lede">
          <Prose text={sentence} />
        </p>
      </div>
      <ol aria-label="Cascade, winner first">
        {cascade.map(({ role, layer, line, value, rule, managers }, index) => (
          <li key={index} className={`cascade-entry ${role}`}>
            <span>
              <Badge tone={ROLES[role][1]}>{ROLES[role][0]}</Badge>
            </span>
            <PlaceLink layer={layer} line={line} />
            <div>
              <code className="value">{value}</code>
              {rule && rule !== sentence && (
                <p className="muted">
                  <Prose text={rule} />
                </p>
              )}
              {managers.map(({ name, time }, at) => (
                <p key={at} className="muted">
                  Managed by <strong>{name}</strong>
                  {time && `, which last wrote to the object on ${new Date(time).toLocaleString(undefined, WHEN)}`}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
