import type { Composition } from "@podloom/merge-core/composition";
import { LIMITS } from "@podloom/merge-core/limits";

export interface ReadFile {
  name: string;
  text: string;
  /** Set when the file is a saved composition. */
  composition: Composition | undefined;
}

export function checkSize(files: readonly File[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) <= LIMITS.pageFileBytes) return;
  const subject = files.length === 1 ? `\`${files[0]?.name}\`` : "Taken together, this";
  const limit = LIMITS.pageFileBytes / 2 ** 20;
  throw new Error(`${subject} is larger than the page's limit of ${limit} MiB. Use \`podloom preview\` for it.`);
}

export async function readFile(file: File): Promise<ReadFile> {
  const [{ decodeText }, { compositionInFile }] = await Promise.all([
    import("@podloom/merge-core/formats/decode-text"),
    import("@podloom/merge-core/composition-schema"),
  ]);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), `\`${file.name}\``);
  return { name: file.name, text, composition: compositionInFile(text) };
}

/** Resolves with no file when the user cancels. */
export function chooseFiles(what: "files" | "folder" = "files"): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: what === "folder",
  });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}
