import { Button } from "../ui/button.tsx";
import { messageOf, Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";

/** The server's messages give the cause and the remedy. */
export function Failure({ error, onRetry }: { error: unknown; onRetry: () => unknown }) {
  return (
    <Callout tone="error" action={<Button onClick={() => void onRetry()}>Try again</Button>}>
      <Prose text={messageOf(error)} />
    </Callout>
  );
}
