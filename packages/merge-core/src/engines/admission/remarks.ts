import type { MapNode } from "../../tree/node.ts";

/** What came of one dry run. */
export type Verdict = { warnings: readonly string[] } & (
  | { kind: "accepted"; object: MapNode }
  | {
      kind: "refused";
      message: string;
      causes: readonly { field?: string | undefined; message?: string | undefined }[];
    }
  /** It was not tried, or not allowed. */
  | { kind: "unchecked"; message: string }
);

/** One thing that the cluster said, as a layer keeps it. */
type Remark = {
  kind: Verdict["kind"] | "warning";
  of: "workload" | "pod";
  /** As the server spells it. */
  field: string;
  message: string;
};

type Said = Pick<Remark, "field" | "message">;

/** A cause can print a whole template, or after its first line a diff with the stored object, env values and all. */
const withoutDumps = (cause: string): string =>
  cause.replace(/\n.*/s, "").replace(/^(Invalid value): [\w.&*]*[{[].*[}\])]: /, "$1: ");

/** A body that cannot be decoded has no causes: its fields are only in the message. */
function refusalsOf({ message, causes }: Verdict & { kind: "refused" }): Said[] {
  const named = causes.flatMap(({ field, message: said }) =>
    field && said ? { field, message: withoutDumps(said) } : [],
  );
  if (named.length > 0) return named;
  const unknown = Array.from(message.matchAll(/unknown field "([^"]+)"/g), ([, field = ""]) => ({
    field,
    message: `unknown field "${field.slice(field.lastIndexOf(".") + 1)}"`,
  }));
  if (unknown.length > 0) return unknown;
  const [, value, field = "", type] =
    /cannot unmarshal (.+?) into Go struct field \w*\.(\S+) of type (\S+)/.exec(message) ?? [];
  if (field)
    return [{ field, message: `\`${field.slice(field.lastIndexOf(".") + 1)}\` must be of type ${type}, not ${value}` }];
  // The Pod's name is made up for the check, and means nothing to the user.
  return [{ field: "", message: message.replace(/^pods "[^"]*" is forbidden: /, "") }];
}

function warningOf(text: string): Said {
  const [, field = "", message = text] = /^((?:spec|metadata|template)[.[]\S*): (.*)$/s.exec(text) ?? [];
  return { field, message };
}

function remarksOn(of: Remark["of"], verdict: Verdict | undefined): Remark[] {
  if (!verdict) return [];
  const warnings = verdict.warnings.map((text): Remark => ({ kind: "warning", of, ...warningOf(text) }));
  if (verdict.kind === "accepted") return warnings;
  const said = verdict.kind === "refused" ? refusalsOf(verdict) : [{ field: "", message: verdict.message }];
  return [...said.map((each): Remark => ({ kind: verdict.kind, of, ...each })), ...warnings];
}

/** What the two dry runs said. A fault of the template is told once, though the Pod has it too. */
export function remarksOf(context: string, workload: Verdict | undefined, pod: Verdict | undefined): Remark[] {
  const first = remarksOn("workload", workload);
  const told = new Set(first.map(({ message }) => message));
  const isNew = ({ field, message }: Remark): boolean =>
    !told.has(message) && !(workload?.kind === "refused" && /^metadata\.(?:name|generateName)$/.test(field));
  const remarks = [...first, ...remarksOn("pod", pod).filter(isNew)];
  if (remarks.some(({ kind }) => kind === "refused")) return remarks;
  const passed = [workload?.kind === "accepted" && "the workload", pod?.kind === "accepted" && "its Pod"];
  const what = workload ? passed.filter(Boolean).join(" and ") : "the Pod";
  return [
    { kind: "accepted", of: "workload", field: "", message: `\`${context}\` accepts ${what} in a dry run.` },
    ...remarks,
  ];
}
