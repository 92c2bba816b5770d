import { expect, test } from "vitest";
import { podSecurityOf } from "../../src/findings/pod-security/level-of.ts";
import { merge } from "../support/merge.ts";
import { at, found, marks, patch, pod } from "./found.ts";

const baseline = pod("spec:\n  containers: [{name: app, image: app}]\n");
const restricted = pod(`spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: app
      image: app
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
`);
const hostNetwork = patch("spec:\n  hostNetwork: true\n");
const levelOf = async (base: string, ...layers: ReturnType<typeof patch>[]) =>
  podSecurityOf((await merge(base, ...layers)).result);

test("names the level, and what keeps the pod from the next", async () => {
  expect(await levelOf(restricted)).toEqual({ level: "restricted", blockers: [], uncertain: false });
  expect((await levelOf(baseline))?.blockers.map(({ control }) => control)).toEqual([
    "privilege-escalation",
    "capabilities",
    "seccomp",
    "run-as-non-root",
  ]);
  expect(await levelOf(baseline, hostNetwork)).toMatchObject({
    level: "privileged",
    blockers: [{ path: "/spec/hostNetwork" }],
  });
});

test("an unknown value makes the level uncertain, and raises no warning", async () => {
  const layer = patch("spec: {hostNetwork: __MASKED_1__}");
  expect(await levelOf(restricted, layer)).toMatchObject({ level: "restricted", uncertain: true });
  expect(await marks(restricted, layer)).toEqual([]);
});

test("warns at the line that lowers the level", async () => {
  const [finding, ...others] = await found(baseline, patch("spec: {hostname: a}"), hostNetwork);
  expect([at(finding?.origin), others]).toEqual(["2:2", []]);
  expect(finding?.message).toMatch(/met the `baseline`.* only `privileged`.*`hostNetwork`/);
  expect(finding?.remedy).toContain("enforces `baseline`");
});

test("warns once for a new container that lacks several settings", async () => {
  const findings = await found(restricted, patch("spec:\n  initContainers:\n    - {name: fetch, image: fetch}\n"));
  expect(findings.map(({ origin }) => at(origin))).toEqual(["1:3"]);
  expect(findings[0]?.message).toMatch(/allowPrivilegeEscalation.*capabilities\.drop/);
});

test("warns at the line that removes a setting", async () => {
  const layer = patch("spec:\n  securityContext:\n    runAsNonRoot: null\n");
  expect(await marks(restricted, layer)).toEqual(["warning pod-security-lowered 1:3"]);
});

test("warns at each line of a fall by two levels", async () => {
  const root = patch("spec:\n  securityContext: {runAsUser: 0}\n");
  expect((await marks(restricted, root, hostNetwork)).toSorted()).toEqual([
    "warning pod-security-lowered 1:2",
    "warning pod-security-lowered 2:2",
  ]);
});

test("is silent when the level was low already, or a later layer restores it", async () => {
  expect(await marks(`${baseline}  hostPID: true\n`, hostNetwork)).toEqual([]);
  expect(await marks(baseline, patch("spec: {securityContext: {runAsUser: 0}}"))).toEqual([]);
  expect(await marks(restricted, hostNetwork, patch("spec: {hostNetwork: false}"))).toEqual([]);
});
