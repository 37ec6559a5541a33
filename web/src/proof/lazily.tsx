import { lazy, Suspense } from "react";
import type { Watcher } from "../socket/connection";
import type { TableFeed } from "../table/feed";
import type { Inspector } from "./inspector";

/** The feed, with its table's deals checked as they arrive. The hashing is not in a table's first load. */
export function inspected(feed: TableFeed, address: string, viewer: string, kind?: typeof Inspector): Watcher {
  const loading = import("./inspect").then(({ inspect }) => inspect(address, viewer, feed.findings, kind));
  return {
    receive(message) {
      feed.receive(message);
      void loading.then((take) => take(message));
    },
    interrupt: () => feed.interrupt(),
    refuse: (refusal) => feed.refuse(refusal),
  };
}

const Live = lazy(() => import("./TableMark").then(({ TableMark }) => ({ default: TableMark })));

/** The `mark` in a table's bar, the `alarm` on its felt, or the `tidings` that are told out of sight too. */
export function DealCheck({ show }: { show: "mark" | "alarm" | "tidings" }) {
  return (
    <Suspense fallback={show === "mark" && <span className="deal-mark" />}>
      <Live show={show} />
    </Suspense>
  );
}
