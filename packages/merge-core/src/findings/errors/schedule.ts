import { type Check, quoted } from "./checks.ts";
import { syntax } from "./syntax.ts";

interface CronField {
  name: string;
  least: number;
  most: number;
  words?: readonly string[];
}

const FIELDS: readonly CronField[] = [
  { name: "minute", least: 0, most: 59 },
  { name: "hour", least: 0, most: 23 },
  { name: "day of the month", least: 1, most: 31 },
  { name: "month", least: 1, most: 12, words: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { name: "day of the week", least: 0, most: 6, words: "sun mon tue wed thu fri sat".split(" ") },
];
const SHORTHAND =
  /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµμm]?s|m|h))+))$/;

const wholeNumber = (text: string): number => (/^\+?\d+$/.test(text) ? Number(text) : Number.NaN);

function isRange(text: string, { least, most, words = [] }: CronField): boolean {
  const [span = "", step = "1", ...moreSteps] = text.split("/");
  if (moreSteps.length > 0 || !(wholeNumber(step) > 0)) return false;
  const [from = "", to = from, ...moreEnds] = span.toLowerCase().split("-");
  if (from === "*" || from === "?") return true;
  const valueOf = (word: string): number => (words.includes(word) ? least + words.indexOf(word) : wholeNumber(word));
  return moreEnds.length === 0 && least <= valueOf(from) && valueOf(from) <= valueOf(to) && valueOf(to) <= most;
}

/** The cause and the remedy, if the schedule is wrong. */
function faultIn(text: string): [string, string] | undefined {
  if (text.includes("TZ")) return ["A schedule cannot name a time zone.", "Move it to `timeZone`."];
  if (text.startsWith("@")) {
    return SHORTHAND.test(text)
      ? undefined
      : [`${quoted(text)} is no known shorthand.`, "Use one such as `@hourly`, `@daily` or `@every 90m`."];
  }
  const parts = text.trim().split(/\s+/);
  if (parts.length !== FIELDS.length) {
    return [
      `A schedule has five fields, and this has ${parts.length}.`,
      "Write minute, hour, day of the month, month and day of the week.",
    ];
  }
  for (const [index, field] of FIELDS.entries()) {
    const bad = parts[index]?.split(",").find((range) => range !== "" && !isRange(range, field));
    if (bad)
      return [
        `${quoted(bad)} is not valid as the ${field.name}.`,
        `Use \`*\`, or numbers and ranges from ${field.least} to ${field.most}.`,
      ];
  }
  return undefined;
}

export const schedule: Check = (place) => {
  const fault = faultIn(place.text ?? "");
  if (fault) place.fail("invalid-schedule", ...fault);
};

/** Intl knows more three-letter names than the tz database does. */
const SHORT_ZONES = new Set("CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET".split(" "));
const knownZones = new Set<string>();

function isTimeZone(written: string): boolean {
  // Many servers also have these copies of the database, and its placeholder zone.
  const text = written.replace(/^(?:posix|right)\//, "");
  if (knownZones.has(text) || text === "Factory") return true;
  if (text.length === 3) return SHORT_ZONES.has(text);
  // Intl also ignores case, and takes offsets and SystemV names. The server does not.
  if (!/^[A-Z][-+\w]*(?:\/[A-Z][-+\w]*)*$/.test(text) || /[A-Z]{5}|^SystemV/.test(text)) return false;
  try {
    const { timeZone: canonical } = new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions();
    if (canonical !== text && canonical.toLowerCase() === text.toLowerCase()) return false;
  } catch {
    return false;
  }
  knownZones.add(text);
  return true;
}

export const timeZone = syntax(
  "invalid-schedule",
  "a time zone",
  isTimeZone,
  "Use a name from the tz database, such as `Europe/Berlin` or `UTC`.",
);
