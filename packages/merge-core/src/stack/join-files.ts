import type { Base } from "../composition.ts";
import { ownerOfBase } from "./read-base.ts";

export interface NamedText {
  name: string;
  text: string;
}

/** Several files as one base, whose origins still name each file and its own lines. */
export function joinFiles(files: readonly NamedText[], name: string): Base {
  const [only] = files;
  if (only && files.length === 1) return only;
  // The files of a language other than YAML are one module, and need nothing between them.
  const separator = files.some(({ text }) => ownerOfBase(text)) ? "\n" : "---\n";
  let line = 1;
  const texts = files.map(({ text }) => (text.endsWith("\n") ? text : `${text}\n`));
  const starts = files.map((file, index) => {
    const start = { name: file.name, line };
    line += texts[index]?.split("\n").length ?? 0;
    return start;
  });
  return { name, text: texts.join(separator), files: starts };
}

/** Of the files in a folder, those that make a base: its Terraform files if it has any, and otherwise its manifests. */
export function baseFilesAmong(paths: readonly string[]): string[] {
  const visible = paths.filter((path) => !/(?:^|[\\/])(?:\.[^\\/]|node_modules[\\/])/.test(path)).toSorted();
  const modules = visible.filter((path) => /\.tf$/i.test(path));
  return modules.length > 0 ? modules : visible.filter((path) => /\.(?:ya?ml|json)$/i.test(path));
}
