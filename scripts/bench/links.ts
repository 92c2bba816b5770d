import { Agent, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { digest, randomToken } from "../../apps/api/src/auth/tokens.ts";
import type { StoreSettings } from "../../apps/api/src/settings.ts";
import { type Link, LinkStore } from "../../apps/api/src/store/link-store.ts";
import { LIMITS } from "../../packages/merge-core/src/limits.ts";
import { type RunningPodloom, startPodloom } from "../local/podloom.ts";
import { startPostgres } from "../local/postgres.ts";
import { install, lacks } from "../local/programs.ts";
import { OVERRIDES, workloadOf } from "./inputs.ts";
import { medianTime, type Row, type Suite } from "./measure.ts";
import { compositionOf } from "./recompute.ts";

const CLIENTS = 16;
const SECONDS = 3;

/** `fetch` costs about as much as the server that it would measure. */
const agent = new Agent({ keepAlive: true });

function call({ origin, token }: RunningPodloom, path: string, status: number, body?: string): Promise<string> {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(`${origin}/api/v1/${path}`, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
      const expected = response.statusCode === status;
      text(response).then((answer) => (expected ? resolve(answer) : reject(new Error(answer))), reject);
    })
      .on("error", reject)
      .end(body);
  });
}

async function perSecond(work: () => Promise<unknown>): Promise<number> {
  let done = 0;
  const start = performance.now();
  const client = async (): Promise<void> => {
    for (; performance.now() - start < SECONDS * 1000; done++) await work();
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return Math.round((done * 1000) / (performance.now() - start));
}

/** The first run warms the server up. */
async function warmRate(work: () => Promise<unknown>): Promise<string> {
  await perSecond(work);
  return `${(await perSecond(work)).toLocaleString("en")} a second`;
}

async function fill(settings: StoreSettings, ids: string[], count: number, composition: string): Promise<void> {
  const same = { owner: "local", author: null, note: "", parent: null, expiresAt: null, deleteDigest: digest("") };
  function* links(): Generator<Link> {
    while (ids.length < count) {
      const id = randomToken();
      yield { ...same, id, title: `Link ${ids.push(id)}`, createdAt: Date.now(), composition };
    }
  }
  const store = new LinkStore(settings);
  await store.saveAll(links()).finally(() => store.close());
}

async function* storeRows(name: string, settings: StoreSettings, seed: number): AsyncGenerator<Row> {
  const composition = compositionOf(workloadOf(150, seed), {
    engine: "strategic-merge",
    text: OVERRIDES["strategic-merge"],
  });
  const body = JSON.stringify({ composition });
  const { databaseUrl, dataDirectory } = settings;
  const flags = databaseUrl ? ["--database-url", databaseUrl] : ["--data-dir", dataDirectory];
  const ids: string[] = [];
  for (const count of [1000, 100_000]) {
    await fill(settings, ids, count, JSON.stringify(composition));
    const server = await startPodloom([...flags, "--links-per-minute", "0"]);
    const work = (what: string): string => `Links: ${what}, ${name} with ${count.toLocaleString("en")}`;
    try {
      const read = () => call(server, `links/${ids[Math.floor(Math.random() * count)]}`, 200);
      yield { work: work("reads"), podloom: await warmRate(read) };
      yield { work: work("saves"), podloom: await warmRate(() => call(server, "links", 201, body)) };
      yield { work: work("first page of a list"), podloom: await medianTime(21, () => call(server, "links", 200)) };
    } finally {
      await server.stop();
    }
  }
}

async function* refusalRows(): AsyncGenerator<Row> {
  const layers = Array.from({ length: LIMITS.layers + 1 }, () => ({ engine: "merge-patch", text: "{}" }));
  const aliases = `a: &a [${"x,".repeat(999)}]\nb: [${"*a,".repeat(LIMITS.expandedNodes / 1000 + 1)}]`;
  const tooMuch = {
    size: compositionOf(" ".repeat(LIMITS.requestBytes)),
    layers: compositionOf("kind: Pod", ...layers),
    depth: compositionOf(`a: ${"[".repeat(LIMITS.depth)}${"]".repeat(LIMITS.depth)}`),
    aliases: compositionOf(aliases),
  };
  const server = await startPodloom([], { NODE_OPTIONS: "--max-old-space-size=512" });
  try {
    for (const [limit, composition] of Object.entries(tooMuch)) {
      const body = JSON.stringify(composition);
      const podloom = await medianTime(3, () => call(server, "preview", 413, body));
      yield { work: `API: refusal just past the limit of ${limit}`, podloom, remark: "512 MiB heap" };
    }
  } finally {
    await server.stop();
  }
}

export const linksSuite: Suite = async function* ({ seed, folder }) {
  yield* refusalRows();
  yield* storeRows("SQLite", { dataDirectory: join(folder, "links") }, seed);
  install("postgres");
  if (lacks("postgres")) return;
  const postgres = await startPostgres();
  try {
    yield* storeRows("PostgreSQL", { dataDirectory: folder, databaseUrl: await postgres.createDatabase() }, seed);
  } finally {
    await postgres.stop();
  }
};
