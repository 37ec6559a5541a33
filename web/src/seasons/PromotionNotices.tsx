import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { answer, api } from "../api/client";
import type { Me } from "../generated/http";
import { tablesCaughtUp } from "../tables/panes";
import { useShortfalls } from "./useShortfalls";

const RewardNotice = lazy(() => import("./RewardNotice"));
const ShortfallNotice = lazy(() => import("./host/ShortfallNotice"));

export function PromotionNotices({ me }: { me: Me }) {
  const news = useQuery({
    queryKey: ["session", "rewards", me.id],
    queryFn: async () => {
      const rewards = await answer(api.GET("/api/me/rewards/new"));
      // A reward for a win would give away a run-out that is still being shown.
      if (rewards.length > 0) await tablesCaughtUp();
      return rewards;
    },
  }).data;
  const shortfalls = useShortfalls(me.permissions.includes("move-chips"));
  return (
    <Suspense>
      {news?.[0] && <RewardNotice first={news[0]} all={news} />}
      {shortfalls.length > 0 && <ShortfallNotice shortfalls={shortfalls} />}
    </Suspense>
  );
}
