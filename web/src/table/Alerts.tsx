import { use, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { DealCheck } from "../proof/lazily";
import { toast } from "../ui";
import { Attention } from "./acting/useKeys";
import { useChips, useHappenings, useTable } from "./context";
import type { LogEntry } from "./feed";
import { isSold } from "./felt/showdown";
import { cardName } from "./names";
import { play, type Sound } from "./sounds";
import { useNarration } from "./talk/narration";

const SPOKEN_LINES = 12;

function soundOf({ event, hand }: LogEntry, ownSeat: number | undefined): Sound | undefined {
  if (event.type === "acted") return event.kind === "fold" || event.kind === "check" ? event.kind : "chips";
  if (event.type === "won") return event.win.seat === ownSeat && !isSold(hand, ownSeat) ? "win" : "chips";
  if (event.type === "dealt") return "deal";
  return event.type === "board-dealt" || event.type === "showed" ? "card" : undefined;
}

/** What the viewer must hear of even while the table is out of sight. */
export function Tidings({ onLeft }: { onLeft: () => void }) {
  const intl = useIntl();
  const { kind } = useTable();
  useHappenings((entries) => {
    if (entries.some(({ event }) => event.type === "voided"))
      toast(intl.formatMessage({ id: "alert.void", defaultMessage: "That hand is void. Every chip has gone back." }));
  });
  return (
    <>
      <kind.Tidings onLeft={onLeft} />
      <DealCheck show="tidings" />
    </>
  );
}

/** The active table's play as sound, and as words for a screen reader. The other tables keep quiet. */
export function Alerts() {
  return use(Attention) !== "aside" && <Commentary />;
}

function Commentary() {
  const intl = useIntl();
  const chips = useChips();
  const narrate = useNarration("spoken");
  const { ownSeat, ownTurn, hole } = useTable();
  const [spoken, setSpoken] = useState<LogEntry[]>([]);
  useHappenings((entries) => {
    setSpoken((earlier) => [...earlier, ...entries].slice(-Math.max(SPOKEN_LINES, entries.length)));
    if (!document.hidden)
      for (const sound of new Set(entries.map((entry) => soundOf(entry, ownSeat?.seat)))) if (sound) play(sound);
  });
  return (
    <div className="unseen">
      <div aria-live="polite">
        {spoken.map((entry) => (
          <p key={entry.id}>{narrate(entry)}</p>
        ))}
        {hole && (
          <p key={`hole ${hole.hand}`}>
            <FormattedMessage
              id="alert.hole"
              defaultMessage="You hold {cards}"
              values={{ cards: intl.formatList(hole.cards.map((card) => cardName(intl, card))) }}
            />
          </p>
        )}
      </div>
      <div aria-live="assertive">
        {ownTurn && (
          <p key={ownTurn.id}>
            <FormattedMessage
              id="alert.turn"
              defaultMessage="Your turn. {free, select, true {You can check.} other {{amount} to call.}}"
              values={{ free: String(ownTurn.to_call === 0), amount: chips(ownTurn.to_call) }}
            />
          </p>
        )}
      </div>
    </div>
  );
}
