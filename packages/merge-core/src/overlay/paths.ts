// Paths within an overlay have forward slashes and start from its top folder, which is "".

export function joinPath(folder: string, path: string): string {
  const steps: string[] = [];
  for (const step of `${folder}/${path}`.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export const folderOf = (path: string): string => joinPath(path, "..");

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isWithin = (folder: string, path: string): boolean =>
  folder === "" ? !/^\.\.(?:\/|$)/.test(path) : `${path}/`.startsWith(`${folder}/`);

export const KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export const isKustomization = (path: string): boolean => KUSTOMIZATION_NAMES.includes(baseNameOf(path));
