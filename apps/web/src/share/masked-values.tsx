import { layerName } from "@podloom/merge-core/composition";
import type { MaskedValue } from "@podloom/merge-core/masking/mask-composition";
import { useDraft } from "../state/draft.ts";
import { Prose } from "../ui/prose.tsx";

interface MaskedValuesProps {
  values: MaskedValue[];
  /** The values that the user has taken the mask off. */
  readable: string[];
  onChange: (readable: string[]) => void;
}

export function MaskedValues({ values, readable, onChange }: MaskedValuesProps) {
  const composition = useDraft((state) => state.composition);
  return (
    <table className="table masked-values">
      <thead>
        <tr>
          <th scope="col">Mask</th>
          <th scope="col">Value</th>
          <th scope="col">Where</th>
        </tr>
      </thead>
      <tbody>
        {values.map(({ id, value, why, layer, line, occurrences }) => {
          const place = `${layer === null ? "title or note" : layerName(composition, layer)}${line ? `, line ${line}` : ""}`;
          const masked = !readable.includes(value);
          return (
            <tr key={id}>
              <td>
                <input
                  type="checkbox"
                  aria-label={`Mask the value in ${place}`}
                  checked={masked}
                  onChange={() => onChange(masked ? [...readable, value] : readable.filter((each) => each !== value))}
                />
              </td>
              <td>
                <code className="truncate">{masked ? <s>{value}</s> : value}</code>
                <span className="muted">
                  <Prose text={masked ? why : "Anyone with the link can read this."} />
                </span>
              </td>
              <td className="muted">
                {place}
                {occurrences > 1 && `, and ${occurrences - 1} more`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
