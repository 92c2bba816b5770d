import { LIMITS } from "../packages/merge-core/src/limits.ts";
import { expect, test } from "./support/fixtures.ts";

const POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: large}\nspec: {containers: [{name: app, image: app}]}\n";

test("the page opens a file of 64 MiB, and refuses one byte more", async ({ app, page }) => {
  async function drop(bytes: number) {
    const dataTransfer = await page.evaluateHandle(
      ([head, size]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([head.padEnd(size, `${"#".repeat(999)}\n`)], "large.yaml"));
        return transfer;
      },
      [POD, bytes] as const,
    );
    await app.base.dispatchEvent("drop", { dataTransfer });
  }
  await drop(LIMITS.pageFileBytes + 1);
  await expect(page.getByText("larger than the page's limit of 64 MiB")).toBeVisible();
  await drop(LIMITS.pageFileBytes);
  await expect(app.line("/metadata/name")).toContainText("large");
});
