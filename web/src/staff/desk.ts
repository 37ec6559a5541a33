import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queries } from "../api/queries";
import type { Applicant, Desk, WaitingRequest } from "../generated/http";

/** The largest amount that the server takes. */
export const MOST_CHIPS = 10 ** 12;

function refreshStaff(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["staff"] });
}

/** Sends a change, and resolves once the staff screens show it. */
export async function change<Reply>(request: Promise<Reply>): Promise<Reply> {
  try {
    return await request;
  } finally {
    await refreshStaff();
  }
}

export function useDesk() {
  return useQuery({ queryKey: ["staff", "desk"], queryFn: () => answer(api.GET("/api/desk")) });
}

export function waitingAt(desk: Desk | undefined): (Applicant | WaitingRequest)[] {
  return desk ? [...desk.applicants, ...desk.chip_requests] : [];
}
