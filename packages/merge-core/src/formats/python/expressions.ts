import { Refusal } from "../../refusal.ts";
import type { Origin } from "../../tree/origin.ts";
import { attribute, evaluateCall } from "./calls.ts";
import { comprehension, dictDisplay, listDisplay } from "./collections.ts";
import { defineFunction } from "./functions.ts";
import { numberLiteral, stringLiteral } from "./literals.ts";
import { binary, item } from "./operations.ts";
import { inDoubt, originAt, type Reader, textAt } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { spellFloat } from "./spell.ts";
import { partsOf, type Syntax } from "./syntax.ts";
import { faulty, scalarValue, unknownValue, type Value } from "./value.ts";

const BUILTINS = new Set(
  (
    "abs all any ascii bin bool bytearray bytes callable chr complex delattr dict dir divmod enumerate eval exec filter " +
    "float format frozenset getattr globals hasattr hash hex id input int isinstance issubclass iter len list locals map " +
    "max min next object oct open ord pow print range repr reversed round set setattr slice sorted str sum super tuple " +
    "type vars zip __doc__ __file__ __import__ __name__ __package__"
  ).split(" "),
);

function variable(reader: Reader, name: string, scope: Scope, origin: Origin): Value {
  const value = scope.lookUp(name);
  if (value) return value.kind === "imported" ? { ...value, origin } : value;
  const path = BUILTINS.has(name) ? `builtins.${name}` : reader.libraries.predefined(name);
  if (path) return { kind: "imported", origin, path };
  if (reader.hasWildcard) return unknownValue(origin);
  const message = `\`${name}\` is not defined. Paste the line that assigns or imports it above this one.`;
  return faulty(new Refusal("invalid-override", message, origin));
}

function negated(operand: Value, origin: Origin): Value | undefined {
  if (operand.kind !== "scalar") return undefined;
  const { value, plain } = operand;
  if (typeof value === "bigint") return scalarValue(-value, origin);
  if (typeof value !== "number") return undefined;
  return plain === undefined ? scalarValue(0 - value, origin) : scalarValue(-value, origin, spellFloat(-value));
}

/** An expression that is not followed. Its parts still are, for the calls that they make. */
function opaque(reader: Reader, node: Syntax, scope: Scope, origin: Origin): Value {
  const inputs: Value[] = [];
  const follow = (): void => node.children.forEach((part) => inputs.push(reader.evaluate(part, scope)));
  inDoubt(reader, () => scope.branch([follow]));
  return unknownValue(origin, inputs);
}

export function evaluateExpression(reader: Reader, node: Syntax, scope: Scope, keyStart?: number): Value {
  const origin = originAt(reader, node, keyStart);
  const [first, second, third] = node.children;
  switch (node.name) {
    case "None":
      return textAt(reader, node).startsWith("yield") ? unknownValue(origin) : scalarValue(null, origin);
    case "Boolean":
      return scalarValue(textAt(reader, node) === "True", origin);
    case "Number":
      return numberLiteral(textAt(reader, node), origin);
    case "String":
    case "FormatString":
    case "ContinuedString":
      return stringLiteral(reader, node, scope, origin);
    case "VariableName":
      return variable(reader, textAt(reader, node), scope, origin);
    case "ParenthesizedExpression":
      return reader.evaluate(second, scope, keyStart);
    case "ArrayExpression":
    case "TupleExpression":
      return listDisplay(reader, partsOf(node), scope, origin, node.name === "TupleExpression");
    case "DictionaryExpression":
      return dictDisplay(reader, node, scope, origin);
    case "ComprehensionExpression":
    case "ArrayComprehensionExpression":
    case "DictionaryComprehensionExpression":
    case "SetComprehensionExpression":
      return comprehension(reader, node, scope, origin);
    case "CallExpression":
      return evaluateCall(reader, node, scope, origin);
    case "LambdaExpression":
      return defineFunction(reader, node, scope);
    case "NamedExpression": {
      const value = reader.evaluate(third, scope);
      scope.bind(textAt(reader, first), value);
      return value;
    }
    case "MemberExpression": {
      const owner = reader.evaluate(first, scope);
      if (second?.name === ".") return attribute(owner, textAt(reader, third), origin);
      const key = reader.evaluate(second?.children.length === 3 ? second.children[1] : second, scope);
      return item(owner, key) ?? unknownValue(origin, [owner, key]);
    }
    case "UnaryExpression": {
      const operand = reader.evaluate(second, scope);
      return (textAt(reader, first) === "-" ? negated(operand, origin) : undefined) ?? unknownValue(origin, [operand]);
    }
    case "BinaryExpression": {
      if (second?.name !== "ArithOp" && second?.name !== "BitOp") return opaque(reader, node, scope, origin);
      const [left, right] = [reader.evaluate(first, scope), reader.evaluate(third, scope)];
      return binary(textAt(reader, second), left, right, origin, reader.budget) ?? unknownValue(origin, [left, right]);
    }
    default:
      return opaque(reader, node, scope, origin);
  }
}
