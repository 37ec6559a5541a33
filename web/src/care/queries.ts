import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import "./refusals";

export const CARE_PATH = "/account/limits";

export function useCare() {
  return useQuery({ queryKey: ["session", "care"], queryFn: () => answer(api.GET("/api/me/care")) });
}
