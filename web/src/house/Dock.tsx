import { useEffect, useRef, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Button, LinkButton } from "../ui";
import { Betting, DealsIn, Rebetting } from "./Betting";
import { useHouse } from "./context";
import { Deciding } from "./Deciding";
import { totalOf } from "./layout";
import { Results } from "./Results";
import { netOf } from "./words";
import "./dock.css";

function Meters() {
  const { cash, bets, box, reveal, currency, felt, format } = useHouse();
  const win = box && reveal === "paid" ? Math.max(netOf(box.results), 0) : 0;
  return (
    <dl className="house-meters figure">
      <div>
        <dt>
          <FormattedMessage id="houseMeter.cash" defaultMessage="Cash" />
        </dt>
        <dd>{currency.free ? <FormattedMessage id="houseMeter.free" defaultMessage="Free" /> : format(cash)}</dd>
      </div>
      <div>
        <dt>
          <FormattedMessage id="houseMeter.bet" defaultMessage="Bet" />
        </dt>
        <dd>{format(totalOf(bets))}</dd>
      </div>
      <div>
        <dt>
          <FormattedMessage id="houseMeter.win" defaultMessage="Win" />
        </dt>
        <dd className={win > 0 ? "gain" : ""}>{format(win)}</dd>
      </div>
      {felt.deals_at !== null && (
        <div className="deals-in">
          <dt className="unseen">
            <FormattedMessage id="houseMeter.clock" defaultMessage="Clock" />
          </dt>
          <dd>
            <DealsIn key={felt.deals_at} at={felt.deals_at} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function Note({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <>
      <div className="house-prompt soft" role="status">
        {children}
      </div>
      <div className="house-moves">{action}</div>
    </>
  );
}

function Moves({ onSit }: { onSit: () => void }) {
  const intl = useIntl();
  const { felt, round, box, own, reveal, placed, seated } = useHouse();
  if (own.decision && seated) return <Deciding key={own.decision.turn} decision={own.decision} />;
  if (seated && round && box && reveal !== "paid") {
    const names = round.boxes.filter(({ deciding }) => deciding).map(({ nickname }) => nickname);
    return (
      <Note>
        {names.length > 0 && (
          <FormattedMessage
            id="houseDock.waiting"
            defaultMessage="Waiting for {names}."
            values={{ names: intl.formatList(names) }}
          />
        )}
      </Note>
    );
  }
  if (placed)
    return (
      <Note>
        <FormattedMessage id="houseDock.placed" defaultMessage="Your bets are down. Waiting for the others to bet." />
      </Note>
    );
  if (!felt.rules.open) {
    const lobby = (
      <LinkButton href="/" size="large">
        <FormattedMessage id="houseDock.closed" defaultMessage="The host has closed this game. To the lobby" />
      </LinkButton>
    );
    return <Note action={lobby}>{box && <Results results={box.results} />}</Note>;
  }
  if (!seated) {
    const sit = (
      <Button variant="primary" size="large" onPress={onSit}>
        <FormattedMessage id="houseDock.sit" defaultMessage="Play on" />
      </Button>
    );
    return (
      <Note action={sit}>
        <FormattedMessage
          id="houseDock.lapsed"
          defaultMessage="Your seat lapsed while you were away. Your chips are in your wallet."
        />
      </Note>
    );
  }
  return box ? <Rebetting results={box.results} /> : <Betting />;
}

export function Dock({ onSit }: { onSit: () => void }) {
  const intl = useIntl();
  const { own, box, reveal } = useHouse();
  const dock = useRef<HTMLElement>(null);
  const betting = box === null;
  // The button that had the focus has gone, and the keyboard should find the next ones from here.
  useEffect(() => {
    if (document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [own.decision?.turn, reveal, betting]);
  return (
    <section
      ref={dock}
      className="house-dock"
      tabIndex={-1}
      aria-label={intl.formatMessage({ id: "houseDock.label", defaultMessage: "Your moves" })}
    >
      <Meters />
      <Moves onSit={onSit} />
    </section>
  );
}
