import { useEffect, useEffectEvent, useRef } from "react";
import { useIntl } from "react-intl";
import { toast } from "../../ui";
import type { DirectorEvent } from "../director";
import { blindsName, noticeText, stopName } from "../names";
import { useSum } from "../paying";
import { useTournamentTable } from "./context";
import { BountyTidings } from "./formats/Bounty";
import { MergeTidings } from "./formats/MultiEntry";
import { MysteryTidings } from "./formats/Mystery";
import { TwisterTidings } from "./later";
import { comingStop } from "./stops";
import { useChange } from "./useChange";

function useEventText(): (event: DirectorEvent) => string {
  const intl = useIntl();
  const sum = useSum(useTournamentTable().money);
  return (event) => {
    if (event.type === "notice") return noticeText(intl, event);
    if (event.type === "deal-fell-through")
      return intl.formatMessage(
        {
          id: "deal.fellThrough",
          defaultMessage: "No deal: {late, select, true {time ran out} other {{nickname} declined}}. Play goes on.",
        },
        { late: String(event.nickname === null), nickname: event.nickname },
      );
    const { shares, reserve } = event.terms;
    const each = shares.map(({ nickname, amount }) =>
      intl.formatMessage(
        { id: "log.share", defaultMessage: "{nickname} gets {amount}" },
        { nickname, amount: sum(amount) },
      ),
    );
    return intl.formatMessage(
      {
        id: "deal.made",
        defaultMessage: "A deal is made: {shares}.{ends, select, true {} other { Play goes on for {reserve} more.}}",
      },
      { shares: intl.formatList(each), ends: String(reserve === 0), reserve: sum(reserve) },
    );
  };
}

export function TournamentTidings() {
  const intl = useIntl();
  const textOf = useEventText();
  const { feed, at, ownSeat, entry, progress, hand, listen } = useTournamentTable();
  function tell(text: string) {
    toast(text);
    feed.announce(text);
  }
  const hear = useEffectEvent((event: DirectorEvent) => tell(textOf(event)));
  useEffect(() => listen((event) => hear(event)), [listen]);

  const seatedAs = useRef<number>(undefined);
  useChange(at.number, () => {
    if (!ownSeat || seatedAs.current !== entry?.id) return;
    const { number } = at;
    tell(
      intl.formatMessage(
        { id: "tournament.moved", defaultMessage: "You have been moved to table {number}." },
        { number },
      ),
    );
  });
  useEffect(() => {
    if (ownSeat) seatedAs.current = entry?.id;
  }, [ownSeat, entry?.id]);

  useChange(progress.blinds.level, () => {
    if (progress.stops.some(({ reason }) => reason === "day-over")) return;
    const values = { level: progress.blinds.level, blinds: blindsName(intl, progress.blinds) };
    feed.announce(
      intl.formatMessage(
        { id: "tournament.newLevel", defaultMessage: "Level {level}: the blinds are {blinds} from the next hand." },
        values,
      ),
      {
        callout: [
          intl.formatMessage({ id: "callout.level", defaultMessage: "Level {level}" }, values),
          intl.formatMessage({ id: "tournament.newBlinds", defaultMessage: "{blinds} from the next hand" }, values),
        ],
      },
    );
  });

  const reason = comingStop(progress);
  useChange(reason, () => {
    if (!reason) return;
    const stop = stopName(intl, reason);
    const after = intl.formatMessage({ id: "plaque.after", defaultMessage: "After this hand" });
    feed.announce(stop, hand ? { callout: [stop, after] } : { spoken: true });
  });
  return (
    <>
      <BountyTidings />
      <MysteryTidings />
      {progress.twister && <TwisterTidings />}
      <MergeTidings />
    </>
  );
}
