/** A date or a datetime, as Python holds it. */
export interface Timestamp {
  /** Year, month and day; then hour, minute, second and microsecond if it has a time. */
  readonly parts: readonly number[];
  /** Minutes east of UTC. */
  readonly offset: number | undefined;
}

const SYNTAX =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(?:(Z)|([-+])(\d\d?)(?::(\d\d))?))?)?$/;

/** Reads YAML's timestamps, which include RFC 3339's. */
export function parseTimestamp(text: string): Timestamp | undefined {
  const match = SYNTAX.exec(text);
  if (!match) return undefined;
  const [hour, , , fraction = "", utc, sign, hours, minutes = 0] = match.slice(4);
  if (hour === undefined)
    return text.length === 10 ? { parts: match.slice(1, 4).map(Number), offset: undefined } : undefined;
  const parts = [...match.slice(1, 7), fraction.slice(0, 6).padEnd(6, "0")].map(Number);
  const offset = sign ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : utc ? 0 : undefined;
  return { parts, offset };
}

export function isOnCalendar({ parts, offset = 0 }: Timestamp): boolean {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts;
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  const isDay = year > 0 && date.getUTCMonth() === month - 1;
  return isDay && hour < 24 && minute < 60 && second < 60 && Math.abs(offset) < 24 * 60;
}

const padded = (value = 0, width = 2): string => String(value).padStart(width, "0");

/** `isoformat(separator)` */
export function isoFormat({ parts, offset }: Timestamp, separator: string): string {
  const [year, month, day, hour, minute, second, microsecond] = parts;
  const date = `${padded(year, 4)}-${padded(month)}-${padded(day)}`;
  if (hour === undefined) return date;
  const time = `${padded(hour)}:${padded(minute)}:${padded(second)}${microsecond ? `.${padded(microsecond, 6)}` : ""}`;
  if (offset === undefined) return date + separator + time;
  const distance = Math.abs(offset);
  return `${date}${separator}${time}${offset < 0 ? "-" : "+"}${padded(Math.floor(distance / 60))}:${padded(distance % 60)}`;
}

/** `repr()` */
export function timestampRepr({ parts, offset }: Timestamp): string {
  if (parts.length === 3) return `datetime.date(${parts.join(", ")})`;
  const shown: (string | number)[] = parts.slice(0, Math.max(5, parts.findLastIndex(Boolean) + 1));
  if (offset === 0) shown.push("tzinfo=datetime.timezone.utc");
  else if (offset) {
    const delta = offset < 0 ? `days=-1, seconds=${(24 * 60 + offset) * 60}` : `seconds=${offset * 60}`;
    shown.push(`tzinfo=datetime.timezone(datetime.timedelta(${delta}))`);
  }
  return `datetime.datetime(${shown.join(", ")})`;
}
