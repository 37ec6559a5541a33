import { useEffect, useEffectEvent, useMemo, useRef } from "react";
import { FormattedMessage, useIntl, type IntlShape } from "react-intl";
import { useLocation } from "wouter";
import { cardName, handName } from "../table/names";
import { play, type Sound } from "../table/sounds";
import { callNames, type Call } from "../tables/calls";
import { calls, setCall } from "../tables/panes";
import { useCallAlert } from "../tables/useCallAlerts";
import { Banner, LinkButton, toast } from "../ui";
import { useStore } from "../ui/store";
import { useHouse, type House } from "./context";
import { verdictOf } from "./Results";
import { gameNames, netOf } from "./words";

/** Calls the player back to a poker table that waits for them. */
export function PokerCall() {
  const intl = useIntl();
  const [here] = useLocation();
  const call = useStore(calls).find(({ path }) => path !== here);
  if (!call) return null;
  const back = (
    <LinkButton href={call.path} size="compact" variant="primary">
      <FormattedMessage id="kept.return" defaultMessage="Return" />
    </LinkButton>
  );
  return (
    <div className="poker-call">
      <Banner tone="accent" action={back}>
        <FormattedMessage
          id="houseTable.pokerCall"
          defaultMessage="{call} at {name}"
          values={{ call: intl.formatMessage(callNames[call.kind]), name: <strong key="name">{call.name}</strong> }}
        />
      </Banner>
    </div>
  );
}

/** Sounds when `subject` changes, but not for what was already there when the page opened. */
function useSoundOf(subject: string | number | false | undefined, sound: Sound): void {
  const heard = useRef(subject);
  const sounded = useEffectEvent(() => play(sound));
  useEffect(() => {
    if (subject && subject !== heard.current) sounded();
    heard.current = subject;
  }, [subject]);
}

/** A figure that changes in a corner is easy to miss, and Rebet would bet under it (G2). */
function useNewRules(): void {
  const intl = useIntl();
  const { pays, least, most } = useHouse().felt.rules;
  const table = JSON.stringify(pays);
  const limits = `${least} ${most}`;
  const seen = useRef({ table, limits });
  useEffect(() => {
    const what = table !== seen.current.table ? "pays" : limits !== seen.current.limits ? "limits" : null;
    seen.current = { table, limits };
    if (what)
      toast(
        intl.formatMessage(
          {
            id: "houseTable.newRules",
            defaultMessage: "The host has changed the {what, select, pays {pay tables} other {limits}}.",
          },
          { what },
        ),
      );
  }, [intl, table, limits]);
}

function narration(intl: IntlShape, house: House): string {
  const { round, box, own, reveal } = house;
  if (!round || !box || !own.hand || (round.over && reveal !== "paid")) return "";
  const named = (cards: string[]) => intl.formatList(cards.map((card) => cardName(intl, card))) || "none";
  return intl.formatMessage(
    {
      id: "houseTable.narration",
      defaultMessage:
        "Your cards: {cards}. {board, select, none {} other {Board: {board}.}} You have {hand}. {dealer, select, none {} other {The dealer has {dealer}.}} {verdict}",
    },
    {
      cards: named(own.cards),
      board: named(round.board),
      hand: handName(intl, own.hand),
      dealer: round.dealer_hand ? handName(intl, round.dealer_hand) : "none",
      verdict: round.over ? verdictOf(intl, box.results, house.format) : "",
    },
  );
}

/** The table's sounds, its words for a screen reader, and the call to a decision that has a clock. */
export function Tidings() {
  const intl = useIntl();
  const [here] = useLocation();
  const house = useHouse();
  const { felt, round, box, own, reveal, live } = house;
  useNewRules();
  const chosen = box?.choices.at(-1);
  useSoundOf(felt.round?.number, "deal");
  useSoundOf(box?.choices.length, chosen === "fold" || chosen === "check" ? chosen : "chips");
  useSoundOf(round?.board.length, "card");
  useSoundOf(reveal === "dealer" && round?.number, "card");
  useSoundOf(reveal === "paid" && netOf(box?.results ?? []) > 0 && round?.number, "win");

  const name = intl.formatMessage(gameNames[felt.game]);
  const { turn: id, deadline } = own.decision ?? {};
  const call = useMemo<Call | null>(
    () => (id !== undefined && deadline ? { kind: "turn", id, name, deadline } : null),
    [id, name, deadline],
  );
  useCallAlert(here, call, live);
  useEffect(() => {
    setCall(here, call);
    return () => setCall(here, null);
  }, [here, call]);

  return (
    <p className="unseen" role="status">
      {narration(intl, house)}
    </p>
  );
}
