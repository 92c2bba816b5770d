/** "1 warning", "1,290 pods" */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** `250m`, `1.5` */
export const cpuText = (millis: number): string =>
  Math.abs(millis) < 1000 && millis !== 0 ? `${millis}m` : String(Number((millis / 1000).toFixed(2)));

const BYTE_UNITS = ["", "Ki", "Mi", "Gi", "Ti", "Pi"];

/** `512Mi`, `1.5Gi` */
export function memoryText(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(Math.abs(bytes), 1)) / 10), BYTE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))}${BYTE_UNITS[power]}`;
}

/** "+38 CPU", "-512Mi memory". What did not change is left out. */
export function requestChanges({ cpuMillis, memoryBytes }: { cpuMillis: number; memoryBytes: number }): string[] {
  const change = (amount: number, text: string): string[] => (amount === 0 ? [] : [amount > 0 ? `+${text}` : text]);
  return [
    ...change(cpuMillis, `${cpuText(cpuMillis)} CPU`),
    ...change(memoryBytes, `${memoryText(memoryBytes)} memory`),
  ];
}
