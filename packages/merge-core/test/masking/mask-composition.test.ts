import { describe, expect, it } from "vitest";
import { maskComposition } from "../../src/masking/mask-composition.ts";
import { compositionOf } from "../support/merge.ts";
import { env, HARMLESS, HCL_LEAKS, PYTHON_LEAKS, YAML_LEAKS } from "./leaks.ts";

const SECRET = "Zq7rT2xw9K";
const mask = (text: string) => maskComposition(compositionOf(text));
const masked = async (text: string) => (await mask(text)).composition.base.text;
const lineCount = (text: string) => text.split("\n").length;

describe("a credential", () => {
  const leaks = [
    ...YAML_LEAKS.map((text) => ["strategic-merge", text]),
    ...YAML_LEAKS.map((text) => ["strategic-merge", text.replaceAll("\n", "\r\n")]),
    ...PYTHON_LEAKS.map((text) => ["airflow", text]),
    ...HCL_LEAKS.map((text) => ["terraform", text]),
  ];

  it.each(leaks)("is masked in a disabled %s layer: %j", async (engine, template) => {
    const text = template.replace("@@", SECRET);
    const base = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n";
    const { composition, unparsed } = await maskComposition(compositionOf(base, { engine, text, enabled: false }));
    expect(unparsed).toEqual([]);
    expect(composition.layers[0].text).not.toContain(SECRET);
    expect(lineCount(composition.layers[0].text)).toBe(lineCount(text));
    expect(await maskComposition(composition)).toMatchObject({ composition, values: [], unparsed: [] });
  });

  // Put together here, so that no scanner takes this file for a leak.
  it.each([
    ["ghp", "_", "a1B2".repeat(9)],
    ["glpat", "-", "a1B2".repeat(5)],
    ["AKIA", "", "A1B2".repeat(4)],
    ["xoxb", "-", "1234-5678-abcdEFGH"],
    ["eyJhbGciOiJub25lIn0", ".", "eyJzdWIiOiJhIn0.c2ln"],
  ])("of the format %s is masked anywhere", async (...parts) => {
    const token = parts.join("");
    const composition = compositionOf(`kind: Pod\n${token}: 1 # ${token}\n`, {
      engine: "airflow",
      text: "",
      name: token,
    });
    const masking = await maskComposition(composition, { title: `Try ${token}`, note: token });
    expect(JSON.stringify({ ...masking, values: [] })).not.toContain(token);
    expect(masking.values).toMatchObject([{ value: token, occurrences: 5, layer: 0, line: 2 }]);
  });

  it("is masked wherever else it stands, even in base64", async () => {
    const secret = `kind: Secret\ndata: {a: ${btoa(SECRET)}}\n---\n`;
    expect(await masked(`${secret}kind: Pod\nmetadata: {name: x${SECRET}} # ${SECRET}\n`)).toBe(
      "kind: Secret\ndata: {a: __MASKED_1__}\n---\nkind: Pod\nmetadata: {name: x__MASKED_2__} # __MASKED_2__\n",
    );
  });

  it("that is a common word is masked in prose, and not in an image", async () => {
    const text = await masked(`${env("PGPASSWORD", "postgres")}# use postgres.\n`);
    expect(text).toBe(`${env("PGPASSWORD", "__MASKED_1__")}# use __MASKED_1__.\n`);
  });

  it("is masked when only the merge gives it its name", async () => {
    const patch = (index: number) => `[{op: replace, path: /spec/containers/0/env/${index}/value, value: new${index}}]`;
    const base = env("DB_PASSWORD", "old\n- {name: LEVEL, value: info}");
    const layers = [0, 1].map((index) => ({ engine: "json-patch", text: patch(index) }));
    const { values } = await maskComposition(compositionOf(base, ...layers));
    expect(values.map(({ value }) => value)).toEqual(["old", "new0"]);
  });

  it("is masked by its pattern in text that does not parse, which is reported", async () => {
    const broken = `${env("DB_PASSWORD", SECRET)}\t[\n---\nkind: Secret\ndata:\n  a: first\n b: [\n`;
    const { composition, unparsed } = await mask(broken);
    expect(composition.base.text).not.toMatch(new RegExp(`${SECRET}|first`));
    expect(unparsed).toMatchObject([{ layer: 0, code: "syntax" }]);
  });
});

it.each(HARMLESS)("leaves alone %j", async (text) => {
  expect((await mask(text)).values.filter(({ value }) => value !== "x")).toEqual([]);
});

describe("masks", () => {
  it("replace only the password of a URL, through escapes", async () => {
    expect(await masked(env("URL", String.raw`"\u0070g://app:p\x40ss@db/é"`))).toBe(
      env("URL", String.raw`"\u0070g://app:__MASKED_1__@db/é"`),
    );
  });

  it("are equal for every spelling of a private key, and keep the lines after it", async () => {
    const lines = ["-----BEGIN PRIVATE", " KEY-----\nTUlJRXZRSUJB\n-----END PRIVATE KEY-----"].join("").split("\n");
    const spellings = [
      `|-\n  ${lines.join("\n  ")}`,
      `"${lines.join("\\n")}"`,
      `'${lines.join("\n\n  ")}'`,
      `"${lines.join("\\n\\\n  ")}"`,
    ];
    const text = `${spellings.map((spelling, index) => `k${index}: ${spelling}\n`).join("")}last: line`;
    const { composition, values } = await mask(text);
    expect(values).toMatchObject([{ occurrences: 4, why: "A private key" }]);
    expect(composition.base.text).toBe(
      'k0: |-\n  __MASKED_1__\n\n\nk1: "__MASKED_1__"\nk2: \'__MASKED_1__\'\n\n\n\n\nk3: "__MASKED_1__\\\n  \\\n  "\nlast: line',
    );
  });

  it("never take a number that is in use", async () => {
    expect(await masked("a: {password: new}\nb: __MASKED_1__\n")).toBe(
      "a: {password: __MASKED_2__}\nb: __MASKED_1__\n",
    );
  });

  it("spare a kept value, whose id holds for a second masking", async () => {
    const composition = compositionOf("{password: one, token: two, secret: three}");
    const keep = [(await maskComposition(composition)).values[1].id];
    const first = await maskComposition(composition, { keep });
    expect(first.composition.base.text).toBe("{password: __MASKED_1__, token: two, secret: __MASKED_3__}");
    expect((await maskComposition(first.composition, { keep })).composition).toEqual(first.composition);
  });
});
