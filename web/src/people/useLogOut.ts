import { answer, api } from "../api/client";
import { useAction } from "./useAction";

export function useLogOut() {
  return useAction(async () => {
    await answer(api.POST("/api/logout"));
    // A fresh page keeps nothing of this member for the next.
    location.assign("/login");
  });
}
