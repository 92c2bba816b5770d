import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { ContextChoice } from "./context-choice.tsx";
import { runCheck } from "./run-check.ts";

export default function CheckDialog() {
  function check(context: string, namespace: string) {
    closeDialog();
    void runCheck({ context, namespace });
  }
  return (
    <Dialog title="Check with a cluster">
      <p className="muted">
        Choose where to send the result as a dry run. The API server and its admission answer as they would to a real
        write, and store nothing.
      </p>
      <ContextChoice onChoose={check} />
    </Dialog>
  );
}
