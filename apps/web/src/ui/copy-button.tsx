import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./button.tsx";
import { reportFailure } from "./toast.tsx";

/** Confirms in its own label, since a toast would lie behind a dialog. */
export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }) {
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  return (
    <Button icon={copied === text ? Check : Copy} onClick={() => reportFailure(copy())}>
      {copied === text ? "Copied" : label}
    </Button>
  );
}
