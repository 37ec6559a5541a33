import { FormattedMessage, useIntl } from "react-intl";
import type { DealTalks, DealTerms } from "../../generated/socket";
import { useLock } from "../../table/acting/useLock";
import { Button, Icon } from "../../ui";
import { placeName } from "../names";
import { useSum } from "../paying";
import { useDirectorCommand, useTournamentTable } from "./context";
import { Countdown } from "./Countdown";
import { Request } from "./Request";

/** T13. Play goes on until all have ticked it. */
export function DealTick() {
  const send = useDirectorCommand();
  const { progress, viewer, live } = useTournamentTable();
  const { talks, left } = progress;
  if (!talks || talks.terms) return null;
  const on = talks.willing.includes(viewer);
  return (
    <label className="corner deal-tick">
      <input type="checkbox" checked={on} disabled={!live} onChange={() => void send({ type: "want-deal", on: !on })} />
      <span>
        <FormattedMessage id="deal.tick" defaultMessage="Let’s make a deal" />
        {on && (
          <small>
            <FormattedMessage
              id="deal.count"
              defaultMessage="{count} of {left} agree"
              values={{ count: talks.willing.length, left }}
            />
          </small>
        )}
      </span>
    </label>
  );
}

/** Tells the viewer that others have ticked. */
export function DealRequest({ talks }: { talks: DealTalks }) {
  const intl = useIntl();
  const send = useDirectorCommand();
  const { feed } = useTournamentTable();
  const names = talks.willing.flatMap((player) => feed.nicknameOf(player) ?? []);
  return (
    <Request onAnswer={(on) => void send({ type: "want-deal", on })}>
      <FormattedMessage
        id="deal.request"
        defaultMessage="{count, plural, one {{names} wants} =2 {{names} want} other {# players want}} to see a deal."
        values={{ count: names.length, names: intl.formatList(names) }}
      />
    </Request>
  );
}

function Shares({ terms, accepted }: { terms: DealTerms; accepted: string[] }) {
  const intl = useIntl();
  const { viewer, money } = useTournamentTable();
  const sum = useSum(money);
  return (
    <table className="deal-shares">
      <thead>
        <tr>
          <th>
            <FormattedMessage id="deal.place" defaultMessage="Place" />
          </th>
          <th>
            <FormattedMessage id="deal.player" defaultMessage="Player" />
          </th>
          <th>
            <FormattedMessage id="deal.chips" defaultMessage="Chips" />
          </th>
          <th>
            <FormattedMessage id="deal.gets" defaultMessage="Gets" />
          </th>
        </tr>
      </thead>
      <tbody>
        {terms.shares.map(({ entry, player, nickname, place, stack, amount }) => (
          <tr key={entry} className={player === viewer ? "own" : ""}>
            <td>{placeName(intl, place)}</td>
            <td>
              <bdi>{nickname}</bdi>
              {accepted.includes(player) && (
                <span role="img" aria-label={intl.formatMessage({ id: "deal.accepted", defaultMessage: "Accepted" })}>
                  <Icon name="check" />
                </span>
              )}
            </td>
            <td className="figure">{intl.formatNumber(stack)}</td>
            <td className="figure">{sum(amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It covers its own felt alone, where nothing is dealt meanwhile. Other tables and the chat stay in reach. */
export function Terms({ terms, accepted }: { terms: DealTerms; accepted: string[] }) {
  const intl = useIntl();
  const send = useDirectorCommand();
  const { viewer, money, live } = useTournamentTable();
  const sum = useSum(money);
  const disabled = useLock(terms.id) || !live;
  const title = intl.formatMessage({ id: "deal.title", defaultMessage: "The deal" });
  const answer = (yes: boolean) => () => void send({ type: "accept-deal", terms: terms.id, yes });
  const asked = terms.shares.some(({ player }) => player === viewer) && !accepted.includes(viewer);
  return (
    <section className="table-card" aria-label={title} tabIndex={0}>
      <h2>
        {title} <Countdown until={terms.until} />
      </h2>
      <Shares terms={terms} accepted={accepted} />
      <p className="soft small" role="alert">
        <FormattedMessage
          id="deal.outcome"
          defaultMessage="Shares are by the Independent Chip Model. If all accept, {ends, select, true {the tournament ends with these places} other {play goes on for the places, and for the {reserve} that is kept back for the winner}}."
          values={{ ends: String(terms.reserve === 0), reserve: sum(terms.reserve) }}
        />
      </p>
      {asked ? (
        <div className="columns card-actions">
          <Button isDisabled={disabled} onPress={answer(false)}>
            <FormattedMessage id="request.no" defaultMessage="Decline" />
          </Button>
          <Button variant="primary" isDisabled={disabled} onPress={answer(true)}>
            <FormattedMessage id="deal.accept" defaultMessage="Accept" />
          </Button>
        </div>
      ) : (
        <p className="small">
          <FormattedMessage
            id="deal.waiting"
            defaultMessage="Waiting for {count, plural, one {# more player} other {# more players}} to accept."
            values={{ count: terms.shares.length - accepted.length }}
          />
        </p>
      )}
    </section>
  );
}
