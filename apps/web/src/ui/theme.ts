import { create } from "zustand";

type Theme = "light" | "dark";

const KEY = "podloom.theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemDark.matches ? "dark" : "light");

export const useTheme = create<Theme>(() => "light");

function applyTheme(): void {
  const chosen = localStorage.getItem(KEY);
  const theme = chosen === "light" || chosen === "dark" ? chosen : systemTheme();
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function followTheme(): void {
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
}

/** Switching to the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  const next = useTheme.getState() === "dark" ? "light" : "dark";
  if (next === systemTheme()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
  applyTheme();
}
