import { expect, type Locator, type Page } from "@playwright/test";
import type { Composition } from "../../packages/merge-core/src/composition.ts";

/** The page, in the words that a user would use. */
export class Workbench {
  readonly base: Locator;
  readonly overrides: Locator;
  readonly merged: Locator;
  readonly inspector: Locator;
  readonly verdict: Locator;
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    const pane = (name: string) => page.getByRole("region", { name, exact: true });
    this.base = pane("Base");
    this.overrides = pane("Overrides");
    this.merged = pane("Merged");
    this.inspector = pane("Inspector");
    this.verdict = page.getByRole("status", { name: "Verdict" });
    this.dialog = page.locator("dialog[open]");
  }

  async visit(url: string): Promise<this> {
    await this.page.goto(url);
    await expect(this.verdict).toBeVisible();
    return this;
  }

  /** The line of Merged for a JSON pointer. */
  line(pointer: string): Locator {
    return this.merged.locator(`[data-pointer="${pointer}"]`).first();
  }

  /** The `name` lines of a list such as `initContainers`, in order. */
  names(list: string): Locator {
    const items = Array.from({ length: 8 }, (_, index) => `[data-pointer$="/${list}/${index}/name"] .string`);
    return this.merged.locator(items.join());
  }

  async choose(menu: string, item: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name: menu, exact: true }).click();
    await this.page.getByRole("menuitem", { name: item }).first().click();
  }

  async showTab(name: string): Promise<void> {
    await this.inspector.getByRole("tab", { name }).click();
  }

  editorLine(pane: Locator, text: string): Locator {
    return pane.locator(".view-line", { hasText: text });
  }

  /** The text of a pane's editor, if all of it is in view. */
  async textOf(pane: Locator): Promise<string> {
    const lines = await pane
      .locator(".view-line")
      .evaluateAll((all: HTMLElement[]) =>
        all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent),
      );
    return lines.join("\n").replaceAll("\u00A0", " ");
  }

  /** Replaces a pane's text through the clipboard, as a user would. */
  async paste(pane: Locator, text: string): Promise<void> {
    await pane.locator(".monaco-editor").click();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async drop(pane: Locator, name: string, content: string | Buffer): Promise<void> {
    await expect(pane).toHaveAttribute("data-drop-hint");
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name));
        return transfer;
      },
      { name, base64: Buffer.from(content).toString("base64") },
    );
    await pane.dispatchEvent("drop", { dataTransfer });
  }

  /** Opens a composition by dropping it as a file. */
  async open(composition: Composition): Promise<void> {
    await this.drop(this.base, "dropped.json", JSON.stringify(composition));
    await expect(this.page.getByRole("banner")).toContainText("dropped.json");
  }

  async openOverlay(folder: string, path: string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose("Open", "Folder")]);
    await chooser.setFiles(folder);
    await this.dialog.getByRole("button", { name: path, exact: true }).click();
    await expect(this.base).toContainText("Workloads only");
  }

  async draftIsSaved(): Promise<void> {
    await expect(this.page.locator("[data-saving=saved]")).toBeAttached();
  }
}
