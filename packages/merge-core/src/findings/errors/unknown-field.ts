import { fieldOf, type ObjectType, type Type } from "../../kubernetes/schema.ts";
import { didYouMean, nearest, quoted } from "./checks.ts";
import type { Place, Remedy } from "./place.ts";

export const DIRECTIVE = /^\$(?:patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

const shortName = ({ name }: ObjectType): string => name.slice(name.lastIndexOf(".") + 1);

/** The fields of `type` that lead to a field named `key`, `depth` levels down. */
function routeTo(key: string, type: Type, depth: number): string | undefined {
  if (type.kind !== "object") return undefined;
  for (const [name, field] of type.fields) {
    if (name === "status") continue;
    const inner = field.type.kind === "list" ? field.type.items : field.type;
    const step = field.type.kind === "list" ? `${name}[]` : name;
    if (depth === 1 && fieldOf(inner, key)) return step;
    const rest = depth > 1 ? routeTo(key, inner, depth - 1) : undefined;
    if (rest) return `${step}.${rest}`;
  }
  return undefined;
}

function remedyFor(key: string, type: ObjectType, above: Type | undefined): Remedy {
  const guess = nearest(key, [...type.fields.keys()]);
  // A slip of case or of a letter is likelier than a wrong level, and a looser likeness is not.
  if (guess && Math.abs(guess.length - key.replaceAll(/[-_]/g, "").length) <= 1) return didYouMean(guess);
  if (above?.kind === "object" && above.fields.has(key)) return `It belongs one level up, in the ${shortName(above)}.`;
  const route = routeTo(key, type, 1) ?? routeTo(key, type, 2);
  if (route) return `It belongs further down, under \`${route}\`.`;
  return guess ? didYouMean(guess) : "Remove it, or check its spelling and indentation.";
}

export function reportUnknownField(place: Place, type: ObjectType, above: Type | undefined): void {
  const { key } = place;
  if (DIRECTIVE.test(key)) {
    const message = `${quoted(key)} is a strategic merge directive, and it was left in the result as if it were a field.`;
    place.fail("leaked-directive", message, "Remove it, or apply this override with a tool that acts on it here.");
  } else {
    place.fail("unknown-field", `${quoted(key)} is not a field of ${shortName(type)}.`, remedyFor(key, type, above));
  }
}
