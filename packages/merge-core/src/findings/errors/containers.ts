import {
  all,
  each,
  fields,
  oneOf,
  optional,
  present,
  quoted,
  reportNeed,
  required,
  Unique,
  uniqueBy,
} from "./checks.ts";
import { env, envFrom } from "./env.ts";
import { checkMounts, type Volumes } from "./mounts.ts";
import type { Place } from "./place.ts";
import { checkProbesAndHooks, forbidProbesAndHooks } from "./probes.ts";
import { checkContainerResources } from "./resources.ts";
import { checkContainerSecurity } from "./security.ts";
import { dnsLabel, portName, portNumber } from "./syntax.ts";

const port = fields({
  name: optional(portName),
  containerPort: required(portNumber),
  hostPort: optional(portNumber),
  protocol: optional(oneOf("TCP", "UDP", "SCTP")),
});

const containerFields = fields({
  name: required(dnsLabel),
  image: present,
  imagePullPolicy: optional(oneOf("Always", "IfNotPresent", "Never")),
  terminationMessagePolicy: optional(oneOf("File", "FallbackToLogsOnError")),
  ports: all(each(port), uniqueBy("name", "duplicate-port", "port name")),
  env,
  envFrom,
});

const resizable = oneOf("cpu", "memory");
const resizeAction = oneOf("NotRequired", "RestartContainer");

function checkResizePolicy(list: Place, spec: Place): void {
  const resources = new Unique("duplicate-entry", "resource");
  for (const rule of list.items) {
    const [resource, policy] = [rule.get("resourceName"), rule.get("restartPolicy").spelled(list)];
    resources.add(resource.spelled(rule));
    resizable(resource.spelled(list));
    resizeAction(policy);
    if (policy.is("RestartContainer") && spec.get("restartPolicy").is("Never")) {
      reportNeed(policy, spec.get("restartPolicy"), "`Always` or `OnFailure` in the pod");
    }
  }
}

/** `blamed` stands for the container in the server's spelling. */
function checkHostPorts(container: Place, blamed: Place, taken: Unique, spec: Place, isPod: boolean): void {
  for (const each of container.spelled(blamed).itemsOf("ports")) {
    const hostNetwork = spec.get("hostNetwork");
    if (!each.find("hostPort") && !hostNetwork.is(true)) continue;
    const [hostPort, containerPort] = [each.get("hostPort"), each.get("containerPort")];
    let number = hostPort.number(0);
    if (hostNetwork.is(true)) {
      if (number !== 0 && number !== containerPort.number(0) && container.parent?.key === "containers") {
        const message = "On the host's network, `hostPort` must equal `containerPort`.";
        hostPort.fail(
          "conflicting-fields",
          message,
          "Make them equal, or remove `hostPort`.",
          containerPort,
          hostNetwork,
        );
      }
      if (isPod && number === 0) number = containerPort.number(0);
    }
    if (!number) continue;
    const [address, protocol] = [each.get("hostIP").text, each.get("protocol").text];
    if (address === undefined || protocol === undefined) continue;
    taken.add(hostPort, `${address && `${address}:`}${number}/${protocol || "TCP"}`);
  }
}

function checkContainer(container: Place, spec: Place, volumes: Volumes, isPod: boolean): void {
  containerFields(container);
  checkMounts(container, volumes, spec);
  const resources = container.find("resources");
  if (resources?.isSet) checkContainerResources(resources, spec);
  const security = container.find("securityContext");
  if (security?.isSet) checkContainerSecurity(security, spec);
  const resize = container.find("resizePolicy");
  if (resize?.isSet) checkResizePolicy(resize, spec);
  if (!isPod) return;
  const image = container.get("image");
  if (image.text !== image.text?.trim())
    image.fail("invalid-value", `The image ${quoted(image.text)} starts or ends with white space.`, "Remove it.");
}

export function checkContainers(spec: Place, volumes: Volumes, isPod: boolean): void {
  const apps = spec.get("containers");
  const inits = spec.get("initContainers");
  if (apps.isEmpty)
    apps.fail("missing-field", "The pod has no containers. Init containers do not count.", "Add one to `containers`.");
  const names = new Unique("duplicate-container", "container name");
  const hostPorts = new Unique("duplicate-port", "host port");
  for (const container of apps.items) {
    names.add(container.get("name"));
    checkContainer(container, spec, volumes, isPod);
    checkProbesAndHooks(container, spec, isPod);
    checkHostPorts(container, container, hostPorts, spec, isPod);
  }
  for (const container of inits.items) {
    names.add(container.get("name"));
    checkContainer(container, spec, volumes, isPod);
    if (container.get("restartPolicy").isNot("Always")) forbidProbesAndHooks(container);
    else checkProbesAndHooks(container, spec, isPod);
    // The server checks each init container's ports on their own, and then calls it the first of the list.
    if (container.find("ports"))
      checkHostPorts(container, inits.child(0, undefined), new Unique("duplicate-port", "host port"), spec, isPod);
  }
}

export const allContainers = (spec: Place): Place[] =>
  spec.itemsOf("initContainers").concat(spec.itemsOf("containers"), spec.itemsOf("ephemeralContainers"));
