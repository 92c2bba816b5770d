import type { Exported } from "@podloom/merge-core/engines/engine";
import { Download } from "lucide-react";
import { Fragment } from "react";
import { download } from "../files/download.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { useAnswer } from "../worker/use-answer.ts";

const NOT_APPLIED =
  "This override is not applied to the open workload. Turn it on, or open a workload that it targets.";

export default function ExportDialog({ title, write }: { title: string; write: () => Promise<Exported | undefined> }) {
  const { answer, failure, done } = useAnswer(write);
  return (
    <Dialog title={title}>
      {!done && <p className="muted">Writing…</p>}
      {done && !answer && (
        <Callout tone="error">
          <Prose text={failure ?? NOT_APPLIED} />
        </Callout>
      )}
      {answer && answer.omitted.length > 0 && (
        <Callout tone="warning">
          <strong>This form cannot express these fields, so they are left out:</strong>
          <ul>
            {answer.omitted.map(({ path, reason }) => (
              <li key={path}>
                <Prose text={`\`${path}\` ${reason}`} />
              </li>
            ))}
          </ul>
        </Callout>
      )}
      {answer?.files.map(({ name, text }) => (
        <Fragment key={name}>
          <div className="row">
            <h3 className="truncate">{name}</h3>
            <Button className="push" icon={Download} onClick={() => download(name, text)}>
              Download
            </Button>
            <CopyButton text={text} />
          </div>
          <pre className="code-block">{text}</pre>
        </Fragment>
      ))}
    </Dialog>
  );
}
