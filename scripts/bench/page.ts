import { type Browser, chromium } from "@playwright/test";
import { executablePath } from "../../e2e/support/chromium.ts";
import { Workbench } from "../../e2e/support/workbench.ts";
import type { Composition } from "../../packages/merge-core/src/composition.ts";
import { type RunningPodloom, startPodloom } from "../local/podloom.ts";
import { workloadOf } from "./inputs.ts";
import { median, type Row, type Suite } from "./measure.ts";
import { compositionOf } from "./recompute.ts";

const viewport = { width: 1440, height: 900 };
const labelled = (lines: number, seed: number): Composition =>
  compositionOf(workloadOf(lines, seed), { engine: "strategic-merge", text: "metadata:\n  labels:\n    typed: a" });

/** From the key going down to the end of the first frame in which Merged shows it. */
const nextKeyTime = (
  pointer: string,
): string => `window.keyTime = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
  const line = () => document.querySelector('[data-pointer="${pointer}"]').textContent;
  const before = line();
  const look = () => line() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - timeStamp));
  requestAnimationFrame(look);
}, { once: true, capture: true })); undefined`;

/** Each puts the focus where the keys go, and gives the field that they change. */
const PLACES = {
  async "key press"(app: Workbench) {
    await app.editorLine(app.overrides, "typed").click();
    return "/metadata/labels/typed";
  },
  async "key press in a form"(app: Workbench) {
    await app.showTab("Pod");
    await app.inspector.getByRole("button", { name: "Edit the pod" }).click();
    await app.inspector.getByLabel("Image").click();
    return "/spec/template/spec/containers/0/image";
  },
};

async function typing(
  browser: Browser,
  podloom: RunningPodloom,
  lines: number,
  seed: number,
  place: keyof typeof PLACES,
): Promise<Row> {
  const page = await browser.newPage({ viewport });
  const app = await new Workbench(page).visit(podloom.url);
  await app.editorLine(app.overrides, "metadata").waitFor();
  await app.open(labelled(lines, seed));
  const pointer = await PLACES[place](app);
  await page.keyboard.press("End");
  const times: number[] = [];
  for (let key = 0; key < 60; key++) {
    // A fast typist's pace, and out of step with the frames.
    await page.waitForTimeout(100 + (key % 17));
    await page.evaluate(nextKeyTime(pointer));
    await page.keyboard.press(key % 10 < 5 ? "x" : "Backspace");
    times.push(await page.evaluate<number>("window.keyTime"));
  }
  await page.close();
  return { work: `Page: ${place} to painted Merged, ${lines.toLocaleString("en")} lines`, podloom: median(times) };
}

async function openingLink(browser: Browser, podloom: RunningPodloom, seed: number): Promise<Row> {
  const saved = await fetch(`${podloom.origin}/api/v1/links`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ composition: labelled(150, seed) }),
  });
  const { url } = (await saved.json()) as { url: string };
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    // Each page of a browser has a context, and so a cache, of its own.
    const page = await browser.newPage({ viewport });
    await page.goto(url, { waitUntil: "commit" });
    const shownAt = await page.waitForFunction(() => document.querySelector("[data-pointer]") && performance.now());
    times.push(Number(await shownAt.jsonValue()));
    await page.close();
  }
  return { work: "Page: a saved link, cold cache, until Merged is readable", podloom: median(times) };
}

export const pageSuite: Suite = async function* ({ seed }) {
  const podloom = await startPodloom();
  const browser = await chromium.launch({ executablePath });
  try {
    for (const lines of [150, 2000]) yield await typing(browser, podloom, lines, seed, "key press");
    yield await typing(browser, podloom, 150, seed, "key press in a form");
    yield await openingLink(browser, podloom, seed);
  } finally {
    await browser.close();
    await podloom.stop();
  }
};
