// Follows deploy/Dockerfile in a scratch folder, without a container engine, and tries the server that comes of it.
// Usage: npx tsx scripts/rehearse-dockerfile.ts
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import getPort from "get-port";
import { startIdentityProvider } from "./local/identity-provider.ts";
import { scratchFolder } from "./local/podloom.ts";
import { startPostgres } from "./local/postgres.ts";

const repository = fileURLToPath(new URL("..", import.meta.url));
const scratch = scratchFolder();
chmodSync(scratch, 0o755);
const stages: string[] = [];
const within = (stage: string | undefined, text: string): string =>
  text.replace(/(?<![\w.])\/(?:source|podloom|data)\b/g, (path) => join(stage ?? "", path));

const environment: NodeJS.ProcessEnv = { PATH: process.env.PATH };
const command: string[] = [];
let [directory, uid, gid] = [scratch, 0, 0];

for (const line of readFileSync(join(repository, "deploy/Dockerfile"), "utf8").match(/^[A-Z].*/gm) ?? []) {
  console.log(line);
  const [instruction, ...words] = line.split(" ");
  const rest = within(stages.at(-1), words.join(" "));
  if (instruction === "FROM") stages.push(join(scratch, `stage-${stages.length}`));
  else if (instruction === "WORKDIR") mkdirSync((directory = rest), { recursive: true });
  else if (line === "COPY . .") {
    const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      cwd: repository,
      encoding: "utf8",
    }).split("\0");
    for (const file of files.filter((name) => name && existsSync(join(repository, name)))) {
      cpSync(join(repository, file), join(directory, file));
    }
  } else if (instruction === "COPY") {
    const [from, to] = [within(stages[0], words[1] ?? ""), within(stages.at(-1), words[2] ?? "")];
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  } else if (instruction === "RUN") execFileSync("sh", ["-c", rest], { cwd: directory, stdio: "inherit" });
  else if (instruction === "ENV")
    Object.assign(environment, Object.fromEntries(rest.split(" ").map((pair) => pair.split("="))));
  else if (instruction === "USER") [uid = 0, gid = 0] = rest.split(":").map(Number);
  else if (instruction === "ENTRYPOINT" || instruction === "CMD") command.push(...(JSON.parse(rest) as string[]));
  else assert.equal(instruction, "EXPOSE");
}

assert.notEqual(uid, 0);
const image = stages.at(-1) ?? "";
const port = await getPort({ host: "127.0.0.1" });
const origin = `http://127.0.0.1:${port}`;
const [postgres, provider] = await Promise.all([
  startPostgres(),
  startIdentityProvider({ origins: [origin], users: {} }),
]);
const authority = join(scratch, "authority.pem");
cpSync(provider.certificateAuthority, authority);
execFileSync("chmod", ["-R", "a-w", image]);
const server = spawn(command[0] ?? "", command.slice(1), {
  ...(process.getuid?.() === 0 && { uid, gid }),
  cwd: image,
  stdio: ["ignore", "pipe", "inherit"],
  env: {
    ...environment,
    ...provider.environment,
    NODE_EXTRA_CA_CERTS: authority,
    HOME: image,
    PODLOOM_HOST: "127.0.0.1",
    PODLOOM_PORT: String(port),
    PODLOOM_PUBLIC_URL: origin,
    PODLOOM_DATABASE_URL: await postgres.createDatabase(),
  },
});
const exit = once(server, "exit");
try {
  await Promise.race([once(server.stdout, "data"), exit]);
  assert.match(await (await fetch(origin)).text(), /<script/);
  const saved = await fetch(`${origin}/api/v1/links`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${await provider.tokenFor("builder")}` },
    body: JSON.stringify({ composition: { version: 1, base: { text: "kind: Pod" } } }),
  });
  assert.equal(saved.status, 201);
} finally {
  server.kill();
  await exit;
  execFileSync("chmod", ["-R", "u+w", image]);
  await Promise.all([postgres.stop(), provider.stop()]);
}
assert.equal(server.exitCode, 0);
console.log("The Dockerfile's steps give a server that works without root and without writing a file.");
