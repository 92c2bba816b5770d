import { counted } from "@podloom/merge-core/output/wording";
import type { ComparedWorkload, Comparison, SideValue } from "@podloom/merge-core/overlay/compare";
import { Prose } from "../ui/prose.tsx";
import { Badge } from "../ui/status.tsx";

type Names = readonly [from: string, to: string];

function Side({ side }: { side: SideValue | undefined }) {
  if (!side) return <td className="muted">not set</td>;
  return (
    <td>
      <code>{side.value}</code>
      <small>
        {side.file === undefined ? "the server's default" : `${side.file}${side.line ? `:${side.line}` : ""}`}
      </small>
    </td>
  );
}

function Workload({
  workload: { from, to, differences, impact },
  names,
}: {
  workload: ComparedWorkload;
  names: Names;
}) {
  const title = from && to && from !== to ? `${from} → ${to}` : (from ?? to);
  return (
    <section className="column" aria-label={title}>
      <h3 className="row wrap">
        {title} <Badge tone="info">{impact?.headline ?? `only in ${names[from ? 0 : 1]}`}</Badge>
      </h3>
      {impact && (
        <>
          <p>
            <Prose text={impact.summary} />
          </p>
          <table className="table comparison even">
            <thead>
              <tr>
                {["Field", ...names].map((name, index) => (
                  <th key={index}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {differences.map(({ field, cause, ...sides }, index) => (
                <tr key={index}>
                  <th scope="row">
                    <code>{field}</code>
                    {cause && (
                      <small>
                        <Prose text={cause} />
                      </small>
                    )}
                  </th>
                  <Side side={sides.from} />
                  <Side side={sides.to} />
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </section>
  );
}

export function ComparisonView({ comparison: { workloads, alike }, names }: { comparison: Comparison; names: Names }) {
  return (
    <>
      <p className="muted">
        Going from {names[0]} to {names[1]}: {counted(workloads.length, "workload")} with differences, {alike} without.
      </p>
      {workloads.map((workload, index) => (
        <Workload key={index} workload={workload} names={names} />
      ))}
    </>
  );
}
