import { useEffect, useState, type ReactNode } from "react";
import { useIntl } from "react-intl";
import type { HandView } from "../../generated/socket";
import { useChips, useHappenings, useTable } from "../context";
import type { LogEntry } from "../feed";
import { gameName, stakesName } from "../games";
import type { Layout } from "./layout";
import { within } from "./placing";

const SHOWN_MS = 3500;

/** A heading and a line under it. */
type Words = [string, string];

function useWords(): (entry: LogEntry) => Words | undefined {
  const intl = useIntl();
  const chips = useChips();
  const { currency } = useTable();
  return ({ event, hand, nickname }) => {
    if (event.type === "announced") return event.callout;
    if (event.type === "dealt" && hand?.bomb_pot)
      return [
        intl.formatMessage({ id: "callout.bomb", defaultMessage: "Bomb pot" }),
        intl.formatMessage(
          { id: "callout.bombAnte", defaultMessage: "Everyone is in for {ante}" },
          { ante: chips(hand.stakes.ante) },
        ),
      ];
    if (event.type === "running-twice")
      return [
        intl.formatMessage({ id: "callout.twice", defaultMessage: "Running it twice" }),
        intl.formatMessage({ id: "callout.halves", defaultMessage: "Half the pot on each board" }),
      ];
    if (event.type === "game-changed")
      return [gameName(intl, event.game), intl.formatMessage({ id: "callout.game", defaultMessage: "New game" })];
    if (event.type === "stakes-changed")
      return [
        stakesName(intl, event.stakes, currency),
        intl.formatMessage({ id: "callout.stakes", defaultMessage: "New stakes" }),
      ];
    if (event.type === "bought-button")
      return [
        intl.formatMessage({ id: "callout.button", defaultMessage: "Button bought" }),
        intl.formatMessage({ id: "callout.buyer", defaultMessage: "{nickname} posts both blinds" }, { nickname }),
      ];
    if (event.type === "free-blind-paid")
      return [
        intl.formatMessage({ id: "callout.freeBlind", defaultMessage: "Free Blind" }),
        intl.formatMessage(
          { id: "callout.ticket", defaultMessage: "{amount} paid for {nickname}" },
          { amount: chips(event.amount), nickname },
        ),
      ];
  };
}

interface CalloutsProps {
  hand: HandView | null;
  layout: Layout;
  awaited: ReactNode;
}

/** What the dealer would call out, where it covers no card. A screen reader has it from the narration. */
export function Callouts({ hand, layout, awaited }: CalloutsProps) {
  const wordsFor = useWords();
  const [queue, setQueue] = useState<Words[]>([]);
  const [words] = queue;
  useHappenings((entries) => {
    const fresh = entries.map(wordsFor).filter((told) => told !== undefined);
    if (fresh.length > 0) setQueue(fresh);
  });
  useEffect(() => {
    if (!words) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [words]);
  if (!hand || hand.over || !(awaited || words)) return null;
  const onBoard = !awaited && hand.shown.length === 0 && hand.boards[0]?.length === 0;
  const place = onBoard ? "on-board" : hand.pots.length > 1 && layout.pots.y === layout.results.y ? "under-pots" : "";
  return (
    <div className={`callouts ${place}`} style={within(onBoard ? layout.board : layout.results)} aria-hidden>
      {awaited || (
        <p key={words?.[0]} className="callout">
          <strong>{words?.[0]}</strong>
          {words?.[1]}
        </p>
      )}
    </div>
  );
}
