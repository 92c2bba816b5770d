import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Locator, type Page } from "@playwright/test";
import { executablePath } from "../../e2e/support/chromium.ts";
import { Workbench } from "../../e2e/support/workbench.ts";
import { runPodloom, startPodloom } from "../local/podloom.ts";
import { deployments, OVERRIDES } from "./inputs.ts";
import { median, type Suite } from "./measure.ts";

const RUNS = 3;
const KEYS = 20;
const LAYER = `${OVERRIDES["strategic-merge"]}metadata:\n  labels:\n    typed: a`;

const FIRST_ROW = `document.querySelector(".fleet-table [aria-selected]")`;
const IS_DONE = `document.querySelector('.fleet-summary[aria-busy="false"]')`;
const mergedLine = (pointer: string): string => `document.querySelector('[data-pointer="${pointer}"]')?.textContent`;

/** Times `act`, in the page: from its first `event` to the end of the first frame in which each expression has changed. */
async function untilChanged(page: Page, event: string, expressions: string[], act: () => Promise<unknown>) {
  await page.evaluate(`window.times = Promise.all([${expressions.map((each) => `() => ${each}`).join()}].map((read) =>
    new Promise((resolve) => addEventListener("${event}", ({ timeStamp }) => {
      const before = read();
      const look = () => read() && read() !== before ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    }, { once: true, capture: true })))); undefined`);
  await act();
  return page.evaluate<number[]>("window.times");
}

/** The file is on disk, as a user's is. */
async function dropFromDisk({ page, base }: Workbench, path: string): Promise<void> {
  const { x, y } = (await base.boundingBox()) ?? { x: 0, y: 0 };
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: x + 100, y: y + 100, data });
}

async function typing(line: Locator, pointer: string): Promise<number> {
  const page = line.page();
  await line.click();
  await page.keyboard.press("End");
  const times: number[] = [];
  for (let key = 0; key < KEYS; key++) {
    // Some pauses are long enough for the table to start again.
    await page.waitForTimeout(100 + ((key * 37) % 250));
    times.push(...(await untilChanged(page, "keydown", [mergedLine(pointer)], () => page.keyboard.press("x"))));
  }
  return median(times);
}

/** The gaps between frames while the table scrolls by five rows in each. */
const SCROLLING = `(async () => {
  const table = document.querySelector(".fleet-table [role=grid]");
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 200; table.scrollTop += 140) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((a, b) => a - b);
})()`;

export const fleetSuite: Suite = async function* ({ seed, folder, manifests = deployments(5000, seed) }) {
  const file = join(folder, "fleet.yaml");
  writeFileSync(file, manifests);
  const table = runPodloom(["preview", file, "--layer", "strategic-merge=-", "-o", "table"], folder, LAYER).stdout;
  const podloom = await startPodloom();
  const browser = await chromium.launch({ executablePath });
  try {
    const rounds: number[][] = [];
    let app: Workbench | undefined;
    while (!app || rounds.length < RUNS) {
      await app?.page.close();
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      const opened = (app = await new Workbench(page).visit(podloom.url));
      await app.open({
        version: 1,
        base: { text: deployments(1, seed) },
        layers: [{ engine: "strategic-merge", text: LAYER }],
      });
      await app.editorLine(app.overrides, "typed").waitFor();
      await page.waitForLoadState("networkidle");
      rounds.push(await untilChanged(page, "drop", [FIRST_ROW, IS_DONE], () => dropFromDisk(opened, file)));
      const summary = await page.getByRole("status", { name: "Fleet summary" }).textContent();
      if (summary !== table.split("\n")[0]) throw new Error(`The page and the command disagree: ${summary}`);
    }
    const { page } = app;
    const remark = `${(manifests.length / 1e6).toFixed(1)} MB`;
    yield {
      work: "Fleet view: from the drop to the first rows",
      podloom: median(rounds.map(([first = 0]) => first)),
      remark,
    };
    yield { work: "Fleet view: from the drop to all rows", podloom: median(rounds.map(([, all = 0]) => all)), remark };

    const gaps = await page.evaluate<number[]>(SCROLLING);
    const slow = `95% under ${Math.ceil(gaps[Math.floor(gaps.length * 0.95)] ?? 0)} ms`;
    yield { work: "Fleet view: a frame while scrolling", podloom: median(gaps), remark: slow };

    await page.getByRole("grid", { name: "Workloads of the base" }).press("End");
    const [opening = 0] = await untilChanged(page, "keydown", [mergedLine("/metadata/name")], () =>
      page.keyboard.press("Enter"),
    );
    yield { work: "Fleet view: opening the last workload", podloom: opening };
    yield {
      work: "Fleet view: key press in the override to painted Merged",
      podloom: await typing(app.editorLine(app.overrides, "typed"), "/metadata/labels/typed"),
    };
    yield {
      work: "Fleet view: key press in the base to painted Merged",
      podloom: await typing(app.editorLine(app.base, "name:").first(), "/metadata/name"),
    };
  } finally {
    await browser.close();
    await podloom.stop();
  }
};
