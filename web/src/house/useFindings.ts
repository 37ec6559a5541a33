import { useState } from "react";
import type { Findings } from "../proof/verdict";
import type { TableFeed } from "../table/feed";
import { useStore } from "../ui/store";

/** What the check of the deals has found. It stands still while `pacing`, as it knows of cards not yet on show. */
export function useFindings(feed: TableFeed, pacing: boolean): Findings {
  const findings = useStore(feed.findings);
  const [shown, setShown] = useState(findings);
  if (!pacing && shown !== findings) setShown(findings);
  return shown;
}
