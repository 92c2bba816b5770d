import { originAt, type Reader, textAt } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { partsOf, splitAt, type Syntax } from "./syntax.ts";
import { knownItems, lose, textOf, unknownValue, type Value } from "./value.ts";
import type { Origin } from "../../tree/origin.ts";

/** `owner.name = …` or `owner[key] = …`. Who saw the old value and who the new depends on timing, so it is unknown. */
function assignPart(reader: Reader, target: Syntax, value: Value, scope: Scope, by: Origin): void {
  const [ownerNode, accessor, property] = target.children;
  const owner = reader.evaluate(ownerNode, scope);
  const subscript = accessor?.name === "Subscript" ? accessor.children : undefined;
  const key = subscript
    ? subscript.length === 3
      ? textOf(reader.evaluate(subscript[1], scope))
      : undefined
    : textAt(reader, property);
  if (owner.kind === "dict" && key !== undefined) {
    const old = owner.entries.get(key);
    owner.entries.set(key, unknownValue(by, old ? [old, value] : [value]));
    return;
  }
  // An attribute of something that the text did not build is one more way to hand it a keyword argument.
  if (!subscript && key)
    reader.calls.push({ origin: by, positional: [], keywords: new Map([[key, value]]), splats: [] });
  lose(owner, by, [value]);
}

function unpack(reader: Reader, parts: Syntax[][], value: Value, scope: Scope, by: Origin): void {
  const items = knownItems(value);
  const fits = items?.length === parts.length && parts.every((part) => part.length === 1);
  parts.forEach((part, index) => {
    const target = part.slice(-1);
    const share = fits ? items[index] : undefined;
    assign(reader, target, share ?? unknownValue(value.origin, [value], textAt(reader, target[0])), scope, by);
  });
}

/** Gives `value` to what stands left of one `=`, or after `for` or `as`. `by` is the statement. */
export function assign(reader: Reader, targets: readonly Syntax[], value: Value, scope: Scope, by: Origin): void {
  const [target] = targets;
  if (targets.some(({ name }) => name === ",")) unpack(reader, splitAt(targets, ","), value, scope, by);
  else if (target?.name === "VariableName") scope.bind(textAt(reader, target), value);
  else if (target?.name === "MemberExpression") assignPart(reader, target, value, scope, by);
  else if (target?.name === "ParenthesizedExpression") assign(reader, target.children.slice(1, -1), value, scope, by);
  else if (target) unpack(reader, partsOf(target), value, scope, by);
}

/** Gives each name among `targets` an unknown value that is taken from `sources`. */
export function assignUnknown(reader: Reader, targets: readonly Syntax[], sources: Value[], scope: Scope): void {
  const [first] = targets;
  if (!first) return;
  const origin = originAt(reader, first);
  assign(reader, targets, unknownValue(origin, sources), scope, origin);
}
