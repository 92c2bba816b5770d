// The forms that names, keys, paths and addresses must have.
import { MASK_PATTERN } from "../../tree/unknown.ts";
import { between, type Check, quoted } from "./checks.ts";
import type { ErrorCode } from "./codes.ts";
import type { Place } from "./place.ts";

/** A check of a place's text, or of some other text that belongs to the place, such as its key. */
export type Syntax = (place: Place, text?: string) => void;

export function syntax(code: ErrorCode, noun: string, accepts: (text: string) => boolean, remedy: string): Syntax {
  return (place, text = place.text) => {
    if (text === undefined || accepts(text) || MASK_PATTERN.test(text)) return;
    place.fail(code, `${quoted(text)} is not valid as ${noun}.`, remedy);
  };
}

const DNS_LABEL = /^[a-z\d](?:[-a-z\d]*[a-z\d])?$/;
const DNS_SUBDOMAIN = /^[a-z\d](?:[-a-z\d]*[a-z\d])?(?:\.[a-z\d](?:[-a-z\d]*[a-z\d])?)*$/;
const LABEL_PART = /^[A-Za-z\d](?:[-\w.]*[A-Za-z\d])?$/;

export const isDnsLabel = (text: string): boolean => text.length <= 63 && DNS_LABEL.test(text);
export const isDnsSubdomain = (text: string): boolean => text.length <= 253 && DNS_SUBDOMAIN.test(text);
const isLabelPart = (text: string): boolean => text.length <= 63 && LABEL_PART.test(text);

export function isQualifiedName(text: string): boolean {
  const slash = text.indexOf("/");
  return slash < 0 ? isLabelPart(text) : isDnsSubdomain(text.slice(0, slash)) && isLabelPart(text.slice(slash + 1));
}

const ENDS = "and start and end with a letter or a digit";
const QUALIFIED = `Use at most 63 letters, digits, \`-\`, \`_\` and \`.\`, ${ENDS}. One prefix such as \`example.com/\` may come first.`;

export const dnsLabel = syntax(
  "invalid-name",
  "a name here",
  isDnsLabel,
  `Use at most 63 lowercase letters, digits and \`-\`, ${ENDS}.`,
);
export const dnsSubdomain = syntax(
  "invalid-name",
  "a name here",
  isDnsSubdomain,
  `Use at most 253 lowercase letters, digits, \`-\` and \`.\`, ${ENDS}.`,
);
export const qualifiedName = syntax("invalid-name", "a name here", isQualifiedName, QUALIFIED);
export const labelKey = syntax("invalid-label", "a label key", isQualifiedName, QUALIFIED);
export const annotationKey = syntax(
  "invalid-label",
  "an annotation key",
  (text) => isQualifiedName(text.toLowerCase()),
  QUALIFIED,
);
export const labelValue = syntax(
  "invalid-label",
  "a label value",
  (text) => text === "" || isLabelPart(text),
  `Use at most 63 letters, digits, \`-\`, \`_\` and \`.\`, ${ENDS}.`,
);

/** The server lets a prefix end in a dash, and then overlooks the character before the dash too. */
export const asPrefix =
  (name: Syntax): Check =>
  (place) => {
    const { text } = place;
    const isExcused = text !== undefined && text.length > 1 && text.endsWith("-");
    name(place, isExcused ? `${text.slice(0, -2)}a` : text);
  };

export const portNumber = between(1, 65_535);
export const portName = syntax(
  "invalid-name",
  "a port name",
  (text) => text.length <= 15 && /^[a-z\d]+(?:-[a-z\d]+)*$/.test(text) && /[a-z]/.test(text),
  "Use at most 15 lowercase letters, digits and single inner dashes, with at least one letter. Write a port number without quotes.",
);

export const climbs = (path: string): boolean => path.includes("..") && path.split("/").includes("..");
export const pathWithoutClimbing = syntax(
  "invalid-path",
  "a path here",
  (text) => !climbs(text),
  "Write the path without `..`.",
);
export const relativePath = syntax(
  "invalid-path",
  "a path here",
  (text) => !text.startsWith("/") && !climbs(text),
  "Use a relative path without `..`.",
);

/** Leading zeros pass, as they do on the server. */
const isIpv4 = (text: string): boolean =>
  /^\d+(?:\.\d+){3}$/.test(text) && text.split(".").every((part) => Number(part) < 256);

function isIpv6(text: string): boolean {
  const tail = text.slice(text.lastIndexOf(":") + 1);
  const halves = (isIpv4(tail) ? `${text.slice(0, -tail.length)}0:0` : text).split("::");
  const groups = halves.flatMap((half) => (half === "" ? [] : half.split(":")));
  const hasRoom = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return hasRoom && groups.every((group) => /^0*[\da-f]{1,4}$/i.test(group));
}

export const ipAddress = syntax(
  "invalid-value",
  "an IP address",
  (text) => isIpv4(text) || isIpv6(text),
  "Use an address such as `10.0.0.1` or `2001:db8::1`.",
);
