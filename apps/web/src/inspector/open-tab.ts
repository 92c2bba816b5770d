import { create } from "zustand";

export const useOpenTab = create<string>(() => "cascade");

export const showTab = (id: string): void => useOpenTab.setState(id, true);

/** Whether the Pod tab shows its forms in place of its picture. */
export const useShowsForms = create<boolean>(() => false);

export function useIsEditingPod(): boolean {
  const showsForms = useShowsForms();
  return useOpenTab() === "pod" && showsForms;
}
