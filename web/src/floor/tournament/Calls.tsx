import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useSum } from "../../tournament/paying";
import { Button } from "../../ui";
import { spotName, useOrders, type DeskProps } from "./desk";
import { CashButton } from "./Payouts";

function Call({ title, urgent, children }: { title: string; urgent?: boolean; children: ReactNode }) {
  return (
    <section className={urgent ? "desk-call urgent" : "desk-call"} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function LastOut({ tournament, desk: { last_out, entries } }: DeskProps) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const { press, isPending } = useOrders(tournament);
  const out = last_out?.entries.flatMap((id) => entries.find((entry) => entry.id === id) ?? []) ?? [];
  const best = out.at(-1);
  if (!last_out || !best) return null;
  return (
    <Call title={intl.formatMessage({ id: "liveDesk.lastOut", defaultMessage: "Last out" })}>
      <div className="desk-line">
        <p>
          {intl.formatList(out.map(({ nickname }) => nickname))}
          {last_out.paid > 0 && (
            <small>
              <FormattedMessage
                id="liveDesk.takesBack"
                defaultMessage="Undo takes back {sum}"
                values={{ sum: sum(last_out.paid) }}
              />
            </small>
          )}
        </p>
        <Button
          isPending={isPending}
          onPress={() => press({ type: "undo-knock-out", knock_out: last_out.id, player: best.player })}
        >
          <FormattedMessage id="liveDesk.undo" defaultMessage="Undo" />
        </Button>
      </div>
    </Call>
  );
}

function Moves({ tournament, desk: { moves } }: DeskProps) {
  const intl = useIntl();
  const { press, isPending } = useOrders(tournament);
  if (moves.length === 0) return null;
  return (
    <Call urgent title={intl.formatMessage({ id: "liveDesk.moves", defaultMessage: "New seats to announce" })}>
      <ul>
        {moves.map(({ id, nickname, origin, to }) => (
          <li key={id} className="desk-line">
            <p>
              <bdi>{nickname}</bdi>
              {origin && (
                <small>
                  <FormattedMessage
                    id="liveDesk.from"
                    defaultMessage="from table {table}"
                    values={{ table: origin.table }}
                  />
                </small>
              )}
            </p>
            <strong>{spotName(intl, to)}</strong>
          </li>
        ))}
      </ul>
      <Button
        variant="primary"
        icon="check"
        isPending={isPending}
        onPress={() => press({ type: "announce-moves", moves: moves.map(({ id }) => id) })}
      >
        <FormattedMessage id="liveDesk.announced" defaultMessage="Announced" />
      </Button>
    </Call>
  );
}

function AddOns({ tournament, desk: { entries } }: DeskProps) {
  const intl = useIntl();
  const { press, isPending } = useOrders(tournament);
  if (!tournament.progress.stops.some(({ reason }) => reason === "add-on")) return null;
  return (
    <Call urgent title={intl.formatMessage({ id: "liveDesk.addOns", defaultMessage: "Add-ons" })}>
      <FormattedMessage
        tagName="p"
        id="liveDesk.addOnsText"
        defaultMessage="Tap a player to sell one. {count, plural, one {# has} other {# have}} not had theirs, and the clock waits."
        values={{ count: entries.filter(({ may_add_on }) => may_add_on).length }}
      />
      <Button isPending={isPending} onPress={() => press({ type: "end-add-ons" })}>
        <FormattedMessage id="liveDesk.endAddOns" defaultMessage="End add-ons" />
      </Button>
    </Call>
  );
}

/** What staff must say or do next. */
export function Calls({ tournament, desk }: DeskProps) {
  const intl = useIntl();
  const { imbalance, entries, payouts } = desk;
  const alternates = entries.filter(({ status }) => status === "waiting");
  const due = desk.closed ? [] : payouts.filter((row) => row.due);
  return (
    <div className="desk-calls" aria-live="polite">
      <LastOut tournament={tournament} desk={desk} />
      <Moves tournament={tournament} desk={desk} />
      {imbalance && (
        <Call urgent title={intl.formatMessage({ id: "liveDesk.balance", defaultMessage: "Move a player" })}>
          <FormattedMessage
            tagName="p"
            id="liveDesk.balanceText"
            defaultMessage="Table {table} gives one to table {to}. Tap whoever is due the big blind at table {table}."
            values={{ table: imbalance.table, to: imbalance.to }}
          />
        </Call>
      )}
      {tournament.progress.hand_for_hand && (
        <Call urgent title={intl.formatMessage({ id: "terms.handForHand", defaultMessage: "Hand for hand" })}>
          <FormattedMessage
            tagName="p"
            id="liveDesk.handForHand"
            defaultMessage="All tables start each hand together. Knock out a round’s losers in one go."
          />
        </Call>
      )}
      <AddOns tournament={tournament} desk={desk} />
      {due.length > 0 && (
        <Call title={intl.formatMessage({ id: "liveDesk.cash", defaultMessage: "Cash to hand over" })}>
          <ul>
            {due.map((row) => (
              <li key={row.entry} className="desk-line">
                <bdi>{row.nickname}</bdi>
                <CashButton tournament={tournament} row={row} />
              </li>
            ))}
          </ul>
        </Call>
      )}
      {alternates.length > 0 && (
        <Call title={intl.formatMessage({ id: "liveDesk.alternates", defaultMessage: "Alternates" })}>
          <ol>
            {alternates.map(({ id, nickname }) => (
              <li key={id}>
                <bdi>{nickname}</bdi>
              </li>
            ))}
          </ol>
        </Call>
      )}
      <p className="desk-idle soft small">
        <FormattedMessage
          id="liveDesk.idle"
          defaultMessage="{phase, select, running {Tap a player to knock them out or to sell them chips. Tap several who went out in one hand. Moves to announce show here.} registering {Draw the seats once most players are here. The tournament does not start by itself.} announced {Registration opens once the house can cover the guarantee.} other {Nothing is left to do.}}"
          values={{ phase: tournament.progress.phase }}
        />
      </p>
    </div>
  );
}
