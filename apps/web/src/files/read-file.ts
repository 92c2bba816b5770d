import type { Composition } from "@podloom/merge-core/composition";
import { LIMITS } from "@podloom/merge-core/limits";

export interface ReadFile {
  name: string;
  text: string;
  /** Set when the file is a saved composition. */
  composition: Composition | undefined;
}

export async function readFile(file: File): Promise<ReadFile> {
  if (file.size > LIMITS.pageFileBytes) {
    const limit = LIMITS.pageFileBytes / 2 ** 20;
    throw new Error(
      `\`${file.name}\` is larger than the page's limit of ${limit} MiB. Use \`podloom preview\` for it.`,
    );
  }
  const [{ decodeText }, { compositionInFile }] = await Promise.all([
    import("@podloom/merge-core/formats/decode-text"),
    import("@podloom/merge-core/composition-schema"),
  ]);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return { name: file.name, text, composition: compositionInFile(text) };
}

/** Resolves with no file when the user cancels. */
export function chooseFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}
