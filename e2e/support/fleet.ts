import { expect, type Locator, type Page } from "@playwright/test";

/** The fleet table, in the words that a user would use. */
export class Fleet {
  readonly pane: Locator;
  readonly summary: Locator;
  readonly table: Locator;
  /** The names in the rows that are in sight, in order. */
  readonly names: Locator;

  constructor(page: Page) {
    this.pane = page.getByRole("region", { name: "Fleet", exact: true });
    this.summary = this.pane.getByRole("status", { name: "Fleet summary" });
    this.table = this.pane.getByRole("grid");
    this.names = this.table.locator(".name");
  }

  row(name: string): Locator {
    return this.table
      .getByRole("row")
      .filter({ has: this.pane.page().getByText(name, { exact: true }).and(this.pane.page().locator(".name")) });
  }

  async sumsUpAs(summary: string | RegExp): Promise<void> {
    await expect(this.summary).toHaveText(summary);
    await expect(this.summary).toHaveAttribute("aria-busy", "false");
  }
}
