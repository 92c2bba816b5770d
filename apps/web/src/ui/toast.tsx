import { X } from "lucide-react";
import { useEffect } from "react";
import { create } from "zustand";
import { IconButton } from "./button.tsx";
import { messageOf, Prose } from "./prose.tsx";
import { Callout, type Tone } from "./status.tsx";

const VISIBLE_MS = 4000;

const useToast = create<{ shown?: { tone: Tone; text: string } }>(() => ({}));
const dismiss = () => useToast.setState({ shown: undefined });

export const toast = (tone: Tone, text: string): void => useToast.setState({ shown: { tone, text } });

/** For work that a click starts and nothing awaits. A failure stays on screen until it is dismissed. */
export function reportFailure(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast("error", messageOf(error)));
}

export function ToastHost() {
  const shown = useToast((state) => state.shown);
  useEffect(() => {
    if (!shown || shown.tone === "error") return undefined;
    const timer = setTimeout(dismiss, VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="toasts" aria-live="polite">
      {shown && (
        <Callout tone={shown.tone} action={<IconButton icon={X} label="Dismiss" onClick={dismiss} />}>
          <Prose text={shown.text} />
        </Callout>
      )}
    </div>
  );
}
