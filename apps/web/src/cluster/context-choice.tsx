import { Server } from "lucide-react";
import { Badge } from "../ui/status.tsx";
import { Failure } from "./failure.tsx";
import { useContexts } from "./queries.ts";
import "./cluster.css";

const takeFocus = (button: HTMLElement | null): void => button?.focus();

/** The step before which no cluster is contacted. */
export function ContextChoice({ onChoose }: { onChoose: (context: string, namespace: string) => void }) {
  const { data, error, refetch } = useContexts();
  if (error) return <Failure error={error} onRetry={refetch} />;
  if (!data) return <p className="muted">Reading the list of clusters…</p>;
  const usual = data.current ?? data.contexts[0]?.name;
  return (
    <ul className="contexts" aria-label="Contexts">
      {data.contexts.map(({ name, cluster, namespace }) => (
        <li key={name}>
          <button
            type="button"
            className="menu-item"
            ref={name === usual ? takeFocus : undefined}
            onClick={() => onChoose(name, namespace)}
          >
            <Server aria-hidden />
            <span className="truncate">
              {name}
              <small>
                Cluster {cluster}, namespace {namespace}
              </small>
            </span>
            {name === data.current && <Badge>current</Badge>}
          </button>
        </li>
      ))}
    </ul>
  );
}
