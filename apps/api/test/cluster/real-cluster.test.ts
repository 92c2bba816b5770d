// One real API server for all the suites. The last test reads its audit log, so it covers what every one of them sent.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startDemoCluster, unsafeRequests } from "../../../../scripts/demo/demo-cluster.ts";
import { create, manifestsIn } from "../../../../scripts/demo/populate.ts";
import { lacks } from "../../../../scripts/local/programs.ts";
import { commandSuite } from "../../../cli/test/cluster/command-suite.ts";
import { credentialSuite } from "./credential-suite.ts";
import { dryRunSuite } from "./dry-run-suite.ts";
import { readSuite } from "./read-suite.ts";
import { certificateFor } from "./support.ts";

/** `deployer` may read and update Deployments in `shop`, and nothing else. */
const DEPLOYER = `
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: deployer, namespace: shop }
rules: [{ apiGroups: [apps], resources: [deployments], verbs: [get, list, update] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: deployer, namespace: shop }
roleRef: { kind: Role, name: deployer }
subjects: [{ kind: User, name: deployer }]
`;

describe.skipIf(lacks("cluster"))("with a real API server", () => {
  const shared = {};
  beforeAll(async () => {
    shared.certificate = await certificateFor("reader");
    shared.cluster = await startDemoCluster({
      users: ["deployer"],
      flags(directory) {
        writeFileSync(join(directory, "clients.crt"), shared.certificate.cert);
        return [`--client-ca-file=${join(directory, "clients.crt")}`];
      },
    });
    for (const manifest of manifestsIn(DEPLOYER)) await create(shared.cluster, manifest, "test");
  });
  afterAll(() => shared.cluster?.stop());

  describe("the command", () => commandSuite(shared));
  describe("reading", () => readSuite(shared));
  describe("a dry run", () => dryRunSuite(shared));
  describe("credentials", () => credentialSuite(shared));

  test("the audit log has only gets, lists, access reviews and dry runs, and no Secret", () => {
    const events = shared.cluster.audit();
    expect(new Set(events.map(({ verb }) => verb))).toEqual(new Set(["get", "list", "create", "update"]));
    expect(events.map(({ objectRef }) => objectRef?.resource)).toContain("selfsubjectaccessreviews");
    expect(unsafeRequests(events)).toEqual([]);
  });
});
