import { useMutation } from "@tanstack/react-query";
import { RefreshCw, Server } from "lucide-react";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/prose.tsx";
import { toast } from "../ui/toast.tsx";
import type { LiveSource } from "./live-source.ts";
import "./cluster.css";

/** Says which cluster a live base came from. */
export function LiveStrip() {
  const live = useDraft(({ source }) => source.live);
  const { mutate, isPending } = useMutation({
    mutationFn: async (source: LiveSource) => (await import("./refresh.tsx")).refresh(source),
    onError: (error) => toast("error", messageOf(error)),
  });
  if (!live) return null;
  const place = [live.context, live.namespace || "all namespaces", "selector" in live && live.selector];
  return (
    <div className="pane-strip live-strip row">
      <Server aria-hidden />
      <span className="truncate">Read from {place.filter(Boolean).join(" · ")}</span>
      <Button variant="ghost" className="push" icon={RefreshCw} onClick={() => isPending || mutate(live)}>
        {isPending ? "Refreshing…" : "Refresh"}
      </Button>
    </div>
  );
}
