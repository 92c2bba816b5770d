import type { ReactNode } from "react";
import { RequestFailed } from "../api/request.ts";
import { Button } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { signIn } from "./session.ts";

/** Why a request failed, followed by any advice. A session that has ended gets a way back in. */
export function RequestFailure({ error, children }: { error: Error; children?: ReactNode }) {
  if (error instanceof RequestFailed && error.code === "sign-in-required") {
    return (
      <Callout tone="error" action={<Button onClick={signIn}>Sign in</Button>}>
        Your session has ended. Your draft will be here when you come back.
      </Callout>
    );
  }
  return (
    <Callout tone="error">
      <Prose text={error.message} /> {children}
    </Callout>
  );
}
