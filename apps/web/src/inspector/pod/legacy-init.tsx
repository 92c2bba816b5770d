import type { LegacyContainer, LegacyInitView } from "@podloom/merge-core/view/analysis";
import { PlaceLink } from "../../editor/place-link.tsx";
import { Prose } from "../../ui/prose.tsx";

function Containers({ containers }: { containers: LegacyContainer[] }) {
  if (containers.length === 0) return "None";
  return containers.map(({ name, image, range }, index) => (
    <div key={index} className="row wrap">
      <strong>{name}</strong> <code className="muted">{image}</code>
      {range && <PlaceLink layer={range.layer} line={range.start.line} />}
    </div>
  ));
}

export function LegacyInit({ annotation, fault, before18, since18 }: LegacyInitView) {
  return (
    <table className="table" aria-label="Init containers on each side of Kubernetes 1.8">
      <thead>
        <tr>
          <th scope="col">
            Before Kubernetes 1.8, with <code>{annotation}</code>
          </th>
          <th scope="col">From 1.8 on, which ignores it</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td>{fault ? <Prose text={fault} /> : <Containers containers={before18} />}</td>
          <td>
            <Containers containers={since18} />
          </td>
        </tr>
      </tbody>
    </table>
  );
}
