import { deflateRawSync } from "node:zlib";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/limits.ts";
import { decodeFragment, encodeFragment } from "../../src/links/fragment.ts";
import { compositionOf } from "../support/merge.ts";

const fragmentOf = (json: string) => `#c=${deflateRawSync(json).toString("base64url")}`;
const untitled = (text: string) => ({ composition: compositionOf(text), title: "", note: "" });
const ofSize = (bytes: number) => JSON.stringify(compositionOf("")).padEnd(bytes);

it("carries a composition in characters that a URL leaves alone", () => {
  const composition = { ...compositionOf("name: é😀\n", { engine: "airflow", text: "a: b" }), view: { field: "/a" } };
  const link = { composition, title: "Title", note: "Note" };
  const fragment = encodeFragment(link);
  expect(fragment).toMatch(/^#c=[\w-]+$/);
  expect(decodeFragment(fragment)).toEqual(link);
});

it("opens a link of the first release", () => {
  expect(decodeFragment("#c=q1YqSy0qzszPU7Iy1FFKSixOVbKqVipJrShRslLKzsxLsVIIyE9RqtVRykmsTC0qVrKKjq0FAA")).toEqual(
    untitled("kind: Pod"),
  );
});

it("stops inflating just past the size limit", () => {
  expect(decodeFragment(fragmentOf(ofSize(LIMITS.requestBytes)))).toEqual(untitled(""));
  expect(() => decodeFragment(fragmentOf(ofSize(LIMITS.requestBytes + 1)))).toThrow("at most 8 MiB");
  expect(() => encodeFragment(untitled("a".repeat(LIMITS.requestBytes)))).toThrow("at most 8 MiB");
});

it("names a link that was cut short, and one from a newer release", () => {
  expect(() => decodeFragment(encodeFragment(untitled("kind: Pod")).slice(0, -9))).toThrow("cut short");
  expect(() => decodeFragment(fragmentOf('{"version":2}'))).toThrow("newer Podloom");
});
