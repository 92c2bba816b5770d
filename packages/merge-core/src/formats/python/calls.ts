import { Refusal } from "../../refusal.ts";
import type { Origin } from "../../tree/origin.ts";
import { builtin, method } from "./operations.ts";
import { inDoubt, originAt, type OutsideCall, type Reader, textAt } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { partsOf, type Syntax } from "./syntax.ts";
import { allOf, type Arguments, knownDict, knownItems, lose, loseAll, unknownValue, type Value } from "./value.ts";

const CHANGING_METHOD = /^(?:append|extend|insert|remove|pop|popitem|clear|sort|reverse|update|setdefault|__\w+__)$/;
const CHANGING_BUILTIN = /^builtins\.(?:setattr|delattr|map|filter)$/;
const READING_MODULE = /^(?:builtins|copy|json|logging|os|pprint|yaml)\./;

export function argumentsOf(reader: Reader, list: Syntax | undefined, scope: Scope): Arguments {
  const positional: Value[] = [];
  const keywords = new Map<string, Value>();
  const splats: Value[] = [];
  for (const part of partsOf(list)) {
    const [first, second, third] = part;
    if (!first) continue;
    const invalid = (reason: string): Refusal =>
      new Refusal("syntax", `This is not valid Python: ${reason}.`, originAt(reader, first));
    const addKeyword = (name: string, value: Value): void => {
      if (keywords.has(name)) throw invalid(`the argument \`${name}\` is given twice`);
      keywords.set(name, value);
    };
    if (first.name === "*" || first.name === "**") {
      const value = reader.evaluate(second, scope);
      const [items, entries] = first.name === "*" ? [knownItems(value)] : [undefined, knownDict(value)?.entries];
      reader.budget.spend(items?.length ?? entries?.size ?? 0, value.origin);
      items?.forEach((each) => positional.push(each));
      entries?.forEach((each, name) => addKeyword(name, each));
      if (!items && !entries) splats.push(value);
    } else if (textAt(reader, second) === "=") {
      addKeyword(textAt(reader, first), reader.evaluate(third, scope, first.from));
    } else {
      if (keywords.size > 0) throw invalid("an argument without a name follows one with a name");
      // A generator or a `:=` needs no brackets of its own here.
      const name = second?.name === "AssignOp" ? "NamedExpression" : "ComprehensionExpression";
      const whole = { name, from: first.from, to: part.at(-1)?.to ?? first.to, children: part };
      positional.push(reader.evaluate(second ? whole : first, scope));
    }
  }
  return { positional, keywords, splats };
}

/** `owner.name` */
export function attribute(owner: Value, name: string, origin: Origin): Value {
  if (owner.kind === "imported") return { kind: "imported", origin, path: `${owner.path}.${name}` };
  if (owner.kind === "dict" && owner.className && !owner.lost) return owner.entries.get(name) ?? unknownValue(origin);
  const kept = owner.kind === "unknown" ? owner.keeps?.get(name) : undefined;
  return unknownValue(origin, kept ? [owner, kept] : [owner]);
}

function callOutside(reader: Reader, callee: Value, label: string, call: OutsideCall): Value {
  const path = callee.kind === "imported" ? callee.path : undefined;
  const known =
    path &&
    ((call.splats.length === 0 && builtin(path, call, call.origin, reader.budget)) ||
      reader.libraries.construct(path, call));
  if (known) {
    if (known.kind === "unknown" && known.fault?.code === "invalid-override" && reader.doubt === 0) throw known.fault;
    return known;
  }
  const inputs = allOf(call);
  const isReader = READING_MODULE.test(path ?? "") && !CHANGING_BUILTIN.test(path ?? "");
  if (!isReader) reader.calls.push(call);
  for (const input of inputs) {
    if (input.kind === "function" && reader.uncalled.has(input))
      inDoubt(reader, () => input.call(undefined, call.origin));
  }
  if (isReader) return unknownValue(call.origin, inputs);
  if (!reader.libraries.onlyReads(path ?? label, call)) loseAll([callee, ...inputs], call.origin);
  // Either the arguments are lost already, or the callee keeps them to itself.
  return { ...unknownValue(call.origin, [callee, ...inputs]), holds: [], keeps: call.keywords };
}

export function evaluateCall(reader: Reader, node: Syntax, scope: Scope, origin: Origin): Value {
  const [calleeNode = node, list] = node.children;
  const [ownerNode, accessor, property] = calleeNode.name === "MemberExpression" ? calleeNode.children : [];
  const owner = accessor?.name === "." ? reader.evaluate(ownerNode, scope) : undefined;
  const name = textAt(reader, property);
  const callee = owner ? attribute(owner, name, originAt(reader, calleeNode)) : reader.evaluate(calleeNode, scope);
  const given = argumentsOf(reader, list, scope);
  if (callee.kind === "function") return callee.call(given, origin);
  const isData = owner?.kind === "scalar" || owner?.kind === "list" || owner?.kind === "dict";
  if (owner && CHANGING_METHOD.test(name) && owner.kind !== "imported") lose(owner, origin, allOf(given));
  else if (!isData) return callOutside(reader, callee, textAt(reader, calleeNode), { ...given, origin });
  const known = given.splats.length === 0 ? method(owner, name, given, origin, reader.budget) : undefined;
  return known ?? unknownValue(origin, [owner, ...allOf(given)]);
}
