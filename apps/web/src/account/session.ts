import type { Session, SignedOut } from "@podloom/api/contract";
import { useQuery } from "@tanstack/react-query";
import { linkIdInAddress } from "../api/address.ts";
import { request } from "../api/request.ts";

/** Undefined until the server answers. A static host answers too, with public/api/v1/session. */
export const useSession = (): Session | undefined =>
  useQuery({ queryKey: ["session"], queryFn: () => request<Session>("session"), refetchOnWindowFocus: true }).data;

/** On loopback they are offered without the launch token too, so that the refusal can say where to find it. */
export function useOffersClusters(): boolean {
  const session = useSession();
  return !session || session.mode === "loopback" || session.features.cluster;
}

/** Comes back to the link in the address, or else to this tab's draft. */
export function signIn(): void {
  const id = linkIdInAddress();
  location.assign(id === undefined ? "/auth/sign-in" : `/auth/sign-in?return=${encodeURIComponent(`/s/${id}`)}`);
}

export async function signOut(): Promise<void> {
  location.assign((await request<SignedOut>("sign-out", { method: "POST", body: {} })).url);
}
