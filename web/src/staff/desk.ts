import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queries } from "../api/queries";
import type { Applicant, Desk, WaitingRequest } from "../generated/http";

/** Has the staff screens show the outcome of a change, without waiting for the socket to announce it. */
export function change<Reply>(request: Promise<Reply>): Promise<Reply> {
  return request.finally(() => void queries.invalidateQueries({ queryKey: ["staff"] }));
}

export function useDesk() {
  return useQuery({ queryKey: ["staff", "desk"], queryFn: () => answer(api.GET("/api/desk")) });
}

export function waitingAt(desk: Desk | undefined): (Applicant | WaitingRequest)[] {
  return desk ? [...desk.applicants, ...desk.chip_requests] : [];
}
