import {
  all,
  atMost,
  type Check,
  each,
  evenIfAbsent,
  fields,
  oneOf,
  optional,
  present,
  reportMissing,
  spelledAs,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { dnsLabel, dnsSubdomain, ipAddress, syntax } from "./syntax.ts";

const SEARCH_CHARACTERS = 2048;
const SEARCH_DOMAIN = /^_?[a-z\d](?:[-_a-z\d]*[a-z\d])?(?:\._?[a-z\d](?:[-_a-z\d]*[a-z\d])?)*\.?$/;

const searchDomain = syntax(
  "invalid-name",
  "a search domain",
  (text) => text === "." || (text.length <= (text.endsWith(".") ? 254 : 253) && SEARCH_DOMAIN.test(text)),
  "Use a lowercase domain such as `svc.cluster.local`.",
);

const searchLength: Check = (list) => {
  if (list.items.map(({ text }) => text).join(" ").length <= SEARCH_CHARACTERS) return;
  list.fail("too-large", `The search domains have more than ${SEARCH_CHARACTERS} characters in all.`, "Remove some.");
};

export const DNS_FIELDS = {
  hostname: optional(dnsLabel),
  subdomain: optional(dnsLabel),
  hostAliases: each(fields({ ip: evenIfAbsent(ipAddress), hostnames: each(dnsSubdomain) })),
  dnsPolicy: optional(all(oneOf("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"), checkOwnServers)),
  dnsConfig: fields({
    nameservers: all(atMost(3), each(ipAddress)),
    searches: all(atMost(32), searchLength, each(searchDomain)),
    options: each(fields({ name: spelledAs("", present) })),
  }),
};

function checkOwnServers(policy: Place): void {
  const config = policy.parent?.get("dnsConfig");
  if (!config || !policy.is("None")) return;
  const servers = config.get("nameservers");
  if (servers.isEmpty) reportMissing(config.isAbsent ? config : servers, policy);
}
