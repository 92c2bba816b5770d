import { layerName } from "@podloom/merge-core/composition";
import type { Unreachable } from "@podloom/merge-core/derive/derive-layer";
import type { Beaten } from "@podloom/merge-core/editing/beaten";
import type { ReactNode } from "react";
import { useDraft } from "../state/draft.ts";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";

const MOST_LISTED = 20;

interface UnreachableProps {
  unreachable: readonly (Unreachable & { workload?: string })[];
  children?: ReactNode;
}

export function UnreachableNote({ unreachable, children }: UnreachableProps) {
  if (unreachable.length === 0) return null;
  return (
    <Callout tone="warning">
      <ul aria-label="Not written">
        {unreachable.slice(0, MOST_LISTED).map(({ workload, field, reason }, index) => (
          <li key={index}>
            <strong>Not written:</strong> {workload} <Prose text={`\`${field}\`. ${reason}`} />
          </li>
        ))}
        {unreachable.length > MOST_LISTED && <li>And {unreachable.length - MOST_LISTED} more.</li>}
      </ul>
      {children}
    </Callout>
  );
}

export function BeatenNote({ beaten, children }: { beaten: readonly Beaten[]; children?: ReactNode }) {
  const composition = useDraft((state) => state.composition);
  if (beaten.length === 0) return null;
  return (
    <Callout tone="warning">
      <ul aria-label="Beaten by a later override">
        {beaten.map(({ field, by }) => (
          <li key={field}>
            <strong>{layerName(composition, by)}</strong> comes later and decides <Prose text={`\`${field}\``} />, so
            this change does not reach the result.
          </li>
        ))}
      </ul>
      {children}
    </Callout>
  );
}

export function Remarks({ remarks }: { remarks: readonly string[] }) {
  return remarks.map((text) => (
    <Callout key={text} tone="info">
      <Prose text={text} />
    </Callout>
  ));
}
