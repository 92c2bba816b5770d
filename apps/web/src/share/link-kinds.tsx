import type { Session } from "@podloom/api/contract";
import { signIn } from "../account/session.ts";
import { PAGE_ROOT } from "../api/address.ts";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/status.tsx";

export type LinkKind = "saved" | "self-contained";

const NAMES = { saved: "Saved link", "self-contained": "Self-contained link" };

export function whoCanOpen(kind: LinkKind, mode: Session["mode"] = "loopback"): string {
  if (kind === "saved") {
    return mode === "team"
      ? "Short. It opens for anyone who has it and can sign in here."
      : "Short, but it opens only on this computer, while Podloom runs.";
  }
  return mode === "loopback"
    ? `Long, and stored nowhere. It opens for anyone who runs Podloom at ${PAGE_ROOT.host}. Others put the part from # after their own Podloom’s address.`
    : "Long, and stored nowhere. It opens for anyone who has it, without sign-in.";
}

interface LinkKindsProps {
  session: Session | undefined;
  kind: LinkKind;
  onChange: (kind: LinkKind) => void;
}

export function LinkKinds({ session, kind, onChange }: LinkKindsProps) {
  if (session?.features.links === false) {
    return (
      <Callout tone="info" action={session.mode === "team" && <Button onClick={signIn}>Sign in</Button>}>
        <strong>{NAMES[kind]}.</strong> {whoCanOpen(kind, session.mode)}
        {session.mode === "team" && " Sign in to save a short one."}
      </Callout>
    );
  }
  return (
    <div className="link-kinds" role="radiogroup" aria-label="Kind of link">
      {(["saved", "self-contained"] as const).map((each) => (
        <label key={each}>
          <input type="radio" name="link-kind" checked={each === kind} onChange={() => onChange(each)} />
          <strong>{NAMES[each]}</strong>
          <small>{whoCanOpen(each, session?.mode)}</small>
        </label>
      ))}
    </div>
  );
}
