import { useEffect, useEffectEvent, useState } from "react";
import { refreshResult } from "../state/result.ts";
import { messageOf } from "../ui/prose.tsx";

/** Asks the worker once, when the component mounts and the result is current. Neither part is set while it works. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): { answer?: Answer; failure?: string; done: boolean } {
  const [state, setState] = useState<{ answer?: Answer; failure?: string; done: boolean }>({ done: false });
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    refreshResult()
      .then(() => askNow())
      .then(
        (answer) => setState({ answer, done: true }),
        (error: unknown) => setState({ failure: messageOf(error), done: true }),
      );
  }, []);
  return state;
}
