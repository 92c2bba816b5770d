import type { Json } from "../../tree/json.ts";
import type { ObjectType, Type } from "../schema.ts";
import { type Adjustment, ADJUSTMENTS } from "./adjustments.ts";
import { type Default, DEFAULTS } from "./defaults.ts";
import { GATED_FIELDS } from "./gated-fields.ts";
import zeroValues from "./zero-values.generated.json" with { type: "json" };

/** All that the server does to a map of one type. */
interface TypeHabits {
  /** Fields for which `""`, `0` or `false` is the same as leaving them out. */
  readonly zeroIsAbsent: ReadonlySet<string>;
  readonly defaults: readonly (readonly [string, Default])[];
  /** Fields that are stored even when they are empty. */
  readonly alwaysWritten: readonly (readonly [string, Json])[];
  readonly gated: readonly string[];
  readonly adjust: Adjustment | undefined;
}

export function zeroOf(type: Type | undefined): Json {
  if (type?.kind === "object" || type?.kind === "map") return {};
  if (type?.kind === "list") return [];
  if (type?.kind === "quantity") return "0";
  if (type?.kind === "boolean") return false;
  return type?.kind === "string" || type?.kind === "bytes" ? "" : 0;
}

const table: Readonly<Record<string, { omitted: string[]; written: string[] }>> = zeroValues;
const known = new Map<ObjectType, TypeHabits>();

export function habitsOf(type: ObjectType): TypeHabits {
  let habits = known.get(type);
  if (habits) return habits;
  const { omitted = [], written = [] } = table[type.name] ?? {};
  // The schema also gives each zero value as a default, which says nothing about what is stored.
  const stated = [...type.fields].flatMap(([key, { default: value }]) =>
    value && (typeof value === "string" || typeof value === "number") ? [[key, value] as const] : [],
  );
  const defaults = [...Object.entries(DEFAULTS[type.name] ?? {}), ...stated];
  habits = {
    zeroIsAbsent: new Set([...omitted, ...written.filter((key) => defaults.some(([other]) => other === key))]),
    defaults,
    alwaysWritten: written.map((key) => [key, zeroOf(type.fields.get(key)?.type)]),
    gated: GATED_FIELDS[type.name] ?? [],
    adjust: ADJUSTMENTS[type.name],
  };
  known.set(type, habits);
  return habits;
}
