import { create } from "zustand";

export const useOpenTab = create<string>(() => "cascade");

export const showTab = (id: string): void => useOpenTab.setState(id, true);
