import { describeManager } from "@podloom/merge-core/live/managers";
import type { SnapshotChange } from "@podloom/merge-core/live/snapshot-changes";
import { counted, grouped } from "@podloom/merge-core/output/wording";
import { undo } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";

const MOST_SHOWN = 200;

const spelled = (value: SnapshotChange["before"]) => value !== undefined && <code>{JSON.stringify(value)}</code>;

/** Shown right after a refresh, which is then the last edit. */
export default function ChangesDialog({ changes }: { changes: readonly SnapshotChange[] }) {
  function keepEarlier() {
    undo();
    closeDialog();
  }
  const footer = (
    <>
      <Button onClick={keepEarlier}>Keep the earlier base</Button>
      <Button variant="primary" onClick={closeDialog}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog wide title={`Refreshed, with ${counted(changes.length, "change")}`} footer={footer}>
      <p className="muted">The cluster differs from the base that you had, status and bookkeeping aside.</p>
      <table className="table snapshot-changes">
        <thead>
          <tr>
            {["Workload", "Change", "Before", "Now", "Written by"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {changes.slice(0, MOST_SHOWN).map(({ workload, summary, before, after, managers }, index) => (
            <tr key={index}>
              <th scope="row">{workload}</th>
              <td>
                <Prose text={summary} />
              </td>
              <td>{spelled(before)}</td>
              <td>{spelled(after)}</td>
              <td className="muted">{managers.map(describeManager).join("; ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {changes.length > MOST_SHOWN && <p className="muted">And {grouped(changes.length - MOST_SHOWN)} more.</p>}
    </Dialog>
  );
}
