import { layerName } from "@podloom/merge-core/composition";
import { counted } from "@podloom/merge-core/output/wording";
import type { ToolComparison } from "@podloom/merge-core/view/compare-tools";
import { useDraft } from "../state/draft.ts";
import { switchTool } from "../state/edits.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";
import { Badge, Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { useAnswer } from "../worker/use-answer.ts";

function Disagreements({ layer, tools, rows }: ToolComparison & { layer: number }) {
  const current = useDraft(({ composition }) => composition.layers[layer - 1]?.engine);
  const own = tools.findIndex(({ engine }) => engine === current);
  return (
    <table className="table comparison">
      <thead>
        <tr>
          <th scope="col">Field</th>
          {tools.map(({ engine, label }) => (
            <th key={engine} scope="col">
              <strong>{label}</strong>
              {engine === current ? (
                <Badge tone="info">In use</Badge>
              ) : (
                <Button
                  aria-label={`Use ${label}`}
                  onClick={() => {
                    switchTool(layer, engine);
                    closeDialog();
                  }}
                >
                  Use
                </Button>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ field, cells }) => (
          <tr key={field}>
            <th scope="row">
              <code>{field}</code>
            </th>
            {cells.map(({ value, rule }, index) => {
              const differs = own >= 0 && value !== cells[own]?.value;
              return (
                <td key={index} className={differs ? "differs" : undefined}>
                  {differs && <span aria-hidden>≠ </span>}
                  {value === undefined ? <em>absent</em> : <code>{value}</code>}
                  <small>{rule && <Prose text={rule} />}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function summaryOf({ tools, rows }: ToolComparison): string {
  if (tools.length === 0) return "No tool can read this override. Correct its text and try again.";
  if (tools.length === 1) return "Only one tool can read this override, so there is nothing to compare.";
  const outcome = rows.length === 0 ? "give the same result" : `disagree on ${counted(rows.length, "field")}`;
  return `${tools.length} tools can read this override. They ${outcome}.`;
}

export default function CompareDialog({ layer }: { layer: number }) {
  const name = useDraft(({ composition }) => layerName(composition, layer));
  const { answer, failure, done } = useAnswer(() => core.compareTools(layer));
  return (
    <Dialog wide title={`Compare tools on “${name}”`}>
      {!done && <p className="muted">Running every tool…</p>}
      {done && !answer && (
        <Callout tone="error">{failure ?? "Correct the error above Merged, then try again."}</Callout>
      )}
      {answer && <p className="muted">{summaryOf(answer)}</p>}
      {answer && answer.tools.length > 0 && <Disagreements layer={layer} {...answer} />}
      {answer && answer.refusals.length > 0 && (
        <details>
          <summary>{counted(answer.refusals.length, "tool")} cannot read it</summary>
          <table className="table">
            <tbody>
              {answer.refusals.map(({ engine, label, message }) => (
                <tr key={engine}>
                  <th scope="row">{label}</th>
                  <td className="muted">
                    <Prose text={message} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </Dialog>
  );
}
