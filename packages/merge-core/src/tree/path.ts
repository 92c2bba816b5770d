export type PathStep = string | number;
export type Path = readonly PathStep[];

export function childPointer(parent: string, step: PathStep): string {
  const needsEscape = typeof step === "string" && (step.includes("/") || step.includes("~"));
  return `${parent}/${needsEscape ? step.replaceAll("~", "~0").replaceAll("/", "~1") : step}`;
}

/** A JSON pointer: `/spec/containers/0/image`. */
export const toPointer = (path: Path): string => path.reduce<string>(childPointer, "");

/** The steps of a JSON pointer. Indices stay text, since only the tree can tell them from keys. */
export function parsePointer(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** As the API server spells a field: `spec.containers[0].image`, `metadata.labels[app.kubernetes.io/name]`. */
export function toField(path: Path): string {
  return path.reduce<string>((field, step) => {
    if (typeof step === "number" || !/^[\w$]+$/.test(step)) return `${field}[${step}]`;
    return field ? `${field}.${step}` : step;
  }, "");
}
