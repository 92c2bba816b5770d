import { NANOS_PER_UNIT, parseQuantity } from "../../kubernetes/quantity.ts";
import { amountText, millisOf } from "./amount.ts";
import { byName, quoted, Unique } from "./checks.ts";
import type { Place } from "./place.ts";
import { dnsLabel, isQualifiedName, type Syntax, syntax } from "./syntax.ts";

const HUGE_PAGES = "hugepages-";

export const isHugePages = (name: string): boolean => name.startsWith(HUGE_PAGES);
export const isCpuOrMemory = (name: string): boolean => name === "cpu" || name === "memory";
const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/");

function isContainerResource(name: string): boolean {
  if (isCpuOrMemory(name) || name === "ephemeral-storage") return true;
  if (isExtended(name))
    return !name.startsWith("requests.") && isQualifiedName(name) && isQualifiedName(`requests.${name}`);
  return (isHugePages(name) || name.includes("/")) && isQualifiedName(name);
}

export const containerResource = syntax(
  "invalid-resource",
  "a resource name",
  isContainerResource,
  "Use `cpu`, `memory`, `ephemeral-storage`, `hugepages-SIZE`, or a name with a domain, such as `nvidia.com/gpu`.",
);

function fillsPages(name: string, millis: bigint): boolean {
  const page = parseQuantity(name.slice(HUGE_PAGES.length))?.nanos ?? 0n;
  return page > 0n && page % NANOS_PER_UNIT === 0n && ((millis + 999n) / 1000n) % (page / NANOS_PER_UNIT) === 0n;
}

export function checkAmounts(amounts: readonly Place[], nameSyntax: Syntax): void {
  for (const amount of amounts) {
    const { key } = amount;
    nameSyntax(amount, key);
    const millis = millisOf(amount);
    if (millis === undefined) continue;
    if (millis < 0n) amount.fail("out-of-range", `The amount of ${quoted(key)} is negative.`, "Use zero or more.");
    else if (isExtended(key) && millis % 1000n !== 0n) {
      amount.fail(
        "invalid-resource",
        `${quoted(key)} cannot be split, and ${amountText(amount)} is a fraction.`,
        "Use a whole number.",
      );
    } else if (isHugePages(key) && !fillsPages(key, millis)) {
      amount.fail(
        "invalid-resource",
        `${amountText(amount)} is not a whole number of ${quoted(key)} pages.`,
        "Use a multiple of the page size.",
      );
    }
  }
}

/** Huge pages are only given beside cpu or memory. */
export function checkHugePagesCompany(amounts: readonly Place[], blamed: Place): void {
  const pages = amounts.find(({ key }) => isHugePages(key));
  if (!pages || amounts.some(({ key }) => isCpuOrMemory(key))) return;
  pages
    .spelled(blamed)
    .fail("invalid-resource", "Huge pages need an amount of `cpu` or `memory` beside them.", "Add one.");
}

export function checkAgainstLimit(request: Place, requests: Place, limits: Place): void {
  const { key } = request;
  const limit = limits.get(key);
  const mustBeEqual = isExtended(key) || isHugePages(key);
  if (!limit.node && mustBeEqual) {
    limit
      .spelled(limits)
      .fail(
        "request-above-limit",
        `${quoted(key)} has a request and no limit.`,
        "Set a limit equal to the request.",
        request,
      );
  }
  if (!limit.node) return;
  const asked = millisOf(request);
  const most = millisOf(limit);
  if (asked === undefined || most === undefined || (mustBeEqual ? asked === most : asked <= most)) return;
  const message = `The ${quoted(key)} request, ${amountText(request)}, ${mustBeEqual ? "differs from" : "is above"} its limit, ${amountText(limit)}.`;
  const remedy = mustBeEqual
    ? "Make them equal: this resource cannot be overcommitted."
    : "Lower the request or raise the limit.";
  request.spelled(requests).fail("request-above-limit", message, remedy, limit);
}

function checkClaims(claims: Place, podClaims: Place): void {
  const declared = byName(podClaims);
  const unique = new Unique("duplicate-entry", "claim");
  const [whole, partial] = [new Set<string>(), new Set<string>()];
  for (const claim of claims.items) {
    const [place, request] = [claim.get("name").spelled(claim), claim.get("request")];
    const name = place.text;
    if (name === undefined) continue;
    if (name === "" || declared?.has(name) === false) {
      place.fail(
        "missing-reference",
        `The pod has no resource claim named ${quoted(name)}.`,
        "Declare it in the pod's `resourceClaims`.",
        podClaims,
      );
    }
    if (request.text === undefined) continue;
    if (request.isFilled) dnsLabel(request);
    unique.add(place, request.isFilled ? `${name}/${request.text}` : name);
    (request.isFilled ? partial : whole).add(name);
    if (whole.has(name) && partial.has(name)) {
      place.fail(
        "duplicate-entry",
        `The claim ${quoted(name)} is used both whole and by \`request\`.`,
        "Keep one of the two.",
      );
    }
  }
}

export function checkContainerResources(resources: Place, spec: Place): void {
  const requests = resources.get("requests");
  const limits = resources.get("limits");
  const claims = resources.find("claims");
  const asked = requests.entries;
  const amounts = limits.entries.concat(asked);
  checkAmounts(amounts, containerResource);
  for (const request of asked) checkAgainstLimit(request, requests, limits);
  if (!requests.isUnknown && !limits.isUnknown) checkHugePagesCompany(amounts, resources);
  if (claims?.isSet) checkClaims(claims, spec.get("resourceClaims"));
}
