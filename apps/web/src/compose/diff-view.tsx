import type { Hunks } from "@podloom/merge-core/editing/hunks";
import "./compose.css";

const LINES = { "+": "ins", "-": "del" } as Record<string, "ins" | "del" | undefined>;

export function DiffView({ hunks }: { hunks: Hunks }) {
  return (
    <pre className="code-block diff-view">
      {hunks.map((lines, hunk) => (
        <div key={hunk}>
          {lines.map((line, index) => {
            const Line = LINES[line.charAt(0)] ?? "span";
            return <Line key={index}>{`${line.charAt(0)} ${line.slice(1)}\n`}</Line>;
          })}
        </div>
      ))}
    </pre>
  );
}
