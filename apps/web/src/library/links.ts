import type { LinkSummary } from "@podloom/api/contract";
import { useMutation } from "@tanstack/react-query";
import { queryClient } from "../api/query-client.ts";
import { request } from "../api/request.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const titleOf = ({ title }: LinkSummary): string => title || "Untitled link";

export const datesOf = ({ createdAt, expiresAt }: LinkSummary): string =>
  `Saved ${when.format(new Date(createdAt))}${expiresAt ? ` · expires ${when.format(new Date(expiresAt))}` : ""}`;

/** Without its token, only the link's owner can. */
export const useLinkRemoval = (id: string, deleteToken?: string) =>
  useMutation({
    mutationFn: () =>
      request(`links/${id}`, { method: "DELETE", headers: deleteToken ? { "X-Delete-Token": deleteToken } : {} }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["links"] }),
  });
