import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Verdict } from "./verdict";

export type Standing = "waiting" | "checked" | "noted" | "failed";

/** `noted`: no check failed, but the viewer's seed was not in it. */
export function standingOf(verdict: Verdict | null): Standing {
  if (!verdict) return "waiting";
  if (verdict.fault) return "failed";
  return (verdict.seed === "used" || verdict.seed === "watching") && !verdict.withdrawn ? "checked" : "noted";
}

export const standings: Record<Standing, MessageDescriptor> = defineMessages({
  waiting: { id: "proof.waiting", defaultMessage: "No deal to check yet" },
  checked: { id: "proof.checked", defaultMessage: "Deal checked" },
  noted: { id: "proof.noted", defaultMessage: "Deal partly checked" },
  failed: { id: "proof.failed", defaultMessage: "Deal failed its check" },
});
