import { cpuText, memoryText } from "@podloom/merge-core/output/wording";

export const RESOURCES = [
  { key: "cpu", total: "cpuMillis", label: "CPU", text: cpuText },
  { key: "memory", total: "memoryBytes", label: "Memory", text: memoryText },
] as const;
