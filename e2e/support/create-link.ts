import type { Workbench } from "./workbench.ts";

/** Fills in the open Share dialog, closes it, and gives the link. */
export async function createLink({ dialog }: Workbench, fields: Record<string, string> = {}): Promise<string> {
  for (const [name, text] of Object.entries(fields)) await dialog.getByRole("textbox", { name }).fill(text);
  await dialog.getByRole("button", { name: "Create link" }).click();
  const url = await dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await dialog.getByRole("button", { name: "Done" }).click();
  return url;
}
