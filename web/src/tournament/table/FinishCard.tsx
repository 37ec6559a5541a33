import { FormattedMessage, useIntl } from "react-intl";
import { navigate } from "wouter/use-browser-location";
import type { OwnEntry } from "../../generated/socket";
import { Button } from "../../ui";
import { isOver } from "../details";
import { endingText, placeName } from "../names";
import { tournamentPath } from "../paths";
import { useSum } from "../paying";
import { RegisterButton } from "../Register";
import type { Contest } from "./context";
import "./cards.css";

/** T15: how an entry ended. It needs no table, since that may have closed. */
export function FinishCard({ contest, entry }: { contest: Contest; entry: OwnEntry }) {
  const intl = useIntl();
  const { billing, progress, money, putCardAway } = contest;
  const sum = useSum(money);
  const { place, tied, prize, rebuys } = entry;
  const over = isOver(progress);
  const settled = progress.phase === "cancelled" && place === null;
  const won = place === 1 && !tied;
  const leaveFor = (path: string) => () => {
    putCardAway();
    navigate(path);
  };
  return (
    <section
      className={`table-card finish ${prize && !settled ? "paid" : ""}`}
      aria-label={intl.formatMessage({ id: "finish.title", defaultMessage: "Your result" })}
      tabIndex={0}
    >
      <div role="alert">
        <p className="soft small">
          <FormattedMessage
            id="finish.lead"
            defaultMessage="{state, select, won {You won {name}} placed {Your place in {name}} other {{name}}}"
            values={{
              state: won ? "won" : place ? "placed" : "none",
              name: <bdi key="name">{billing.settings.name}</bdi>,
            }}
          />
        </p>
        <h2>
          {place ? (
            placeName(intl, place, progress.entrants, tied)
          ) : (
            <FormattedMessage
              id="finish.unplaced"
              defaultMessage="{settled, select, true {Cancelled} other {You are out}}"
              values={{ settled: String(settled) }}
            />
          )}
        </h2>
      </div>
      <dl>
        <div>
          <dt>
            <FormattedMessage
              id="finish.prize"
              defaultMessage="{placed, select, true {Prize} other {Paid to you}}"
              values={{ placed: String(place !== null) }}
            />
          </dt>
          <dd className="figure">
            {prize ? (
              sum(prize)
            ) : (
              <FormattedMessage
                id="finish.noPrize"
                defaultMessage="{known, select, true {None} other {Not known yet}}"
                values={{ known: String(prize !== null) }}
              />
            )}
          </dd>
        </div>
        {billing.settings.rebuys > 0 && (
          <div>
            <dt>
              <FormattedMessage id="finish.rebuys" defaultMessage="Rebuys" />
            </dt>
            <dd className="figure">{rebuys}</dd>
          </div>
        )}
      </dl>
      {progress.ending && progress.ending !== "won" && (
        <p className="soft small">{endingText(intl, progress.ending)}</p>
      )}
      {!over && progress.clock.registration_ends !== null && (
        <p className="soft small">
          <FormattedMessage id="finish.provisional" defaultMessage="Your place falls if others still enter." />
        </p>
      )}
      <div className="card-actions">
        <RegisterButton game={billing.id} />
        <div className="columns">
          {over && !billing.home ? (
            <Button onPress={leaveFor(tournamentPath(billing.id))}>
              <FormattedMessage id="finish.results" defaultMessage="All results" />
            </Button>
          ) : (
            <Button onPress={putCardAway}>
              <FormattedMessage
                id="finish.watch"
                defaultMessage="{over, select, true {Back to the table} other {Keep watching}}"
                values={{ over: String(over) }}
              />
            </Button>
          )}
          <Button onPress={leaveFor("/")}>
            <FormattedMessage id="finish.lobby" defaultMessage="Back to the lobby" />
          </Button>
        </div>
      </div>
    </section>
  );
}
