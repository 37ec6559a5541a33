import { FormattedMessage, useIntl } from "react-intl";
import type { Proposal } from "../../generated/socket";
import { Refusal } from "../../refusals/refusal";
import { useRefusalText } from "../../refusals/useRefusalText";
import { connection } from "../../socket/connection";
import { useCash } from "../../table/cash/context";
import { Button, toast } from "../../ui";
import { formatClock, useNow } from "../clock";
import { useSum } from "../paying";
import { isShort, termsOf } from "./words";
import "./vote.css";

function Countdown({ proposal: { starts_at, lapses_at } }: { proposal: Proposal }) {
  useNow();
  const left = (starts_at ?? lapses_at) - connection.now();
  return (
    <span className="vote-clock figure" role="timer">
      <FormattedMessage
        id="vote.clock"
        defaultMessage="{state, select, open {{time} left} counting {Starts in {time}} other {After this hand}}"
        values={{ state: starts_at === null ? "open" : left > 0 ? "counting" : "due", time: formatClock(left) }}
      />
    </span>
  );
}

function Tally({ proposal: { ayes, noes, voters, needed, starts_at } }: { proposal: Proposal }) {
  const { viewer, ownSeat } = useCash();
  const marks = [...ayes.map(() => "aye"), ...Array(voters - ayes.length - noes.length), ...noes.map(() => "no")];
  const state = starts_at === null ? "open" : ownSeat && !ayes.includes(viewer) ? "outside" : "carried";
  return (
    <div className="vote-tally">
      <span className="vote-marks" aria-hidden>
        {marks.map((mark, index) => (
          <i key={index} className={mark} />
        ))}
      </span>
      <p role="status">
        <FormattedMessage
          id="vote.tally"
          defaultMessage="{ayes} yes, {noes} no. {state, select, open {{missing} more needed.} outside {Vote yes to play.} other {Carried.}}"
          values={{ ayes: ayes.length, noes: noes.length, missing: needed - ayes.length, state }}
        />
      </p>
    </div>
  );
}

function Ballot({ proposal: { id, ayes, noes } }: { proposal: Proposal }) {
  const { game, viewer, live, currency } = useCash();
  const refusalText = useRefusalText(currency);
  const cast = (yes: boolean) =>
    connection
      .do(game, { type: "cast-vote", proposal: id, yes })
      .catch((error) => toast(refusalText(isShort(error) ? new Refusal("short-for-vote") : error), "bad"));
  const own = ayes.includes(viewer) ? true : noes.includes(viewer) ? false : null;
  return (
    <div className="vote-ballot">
      {[false, true].map((yes) => (
        <Button
          key={String(yes)}
          size="compact"
          variant={yes && own === null ? "primary" : "plain"}
          icon={own === yes ? "check" : undefined}
          aria-pressed={own === yes}
          isDisabled={!live}
          onPress={() => void cast(yes)}
        >
          <FormattedMessage id="vote.answer" defaultMessage="{yes, select, true {Yes} other {No}}" values={{ yes }} />
        </Button>
      ))}
    </div>
  );
}

/** It has a row of the screen to itself, so it hides no card and no button. */
export function VoteCard({ proposal }: { proposal: Proposal }) {
  const intl = useIntl();
  const { currency, ownSeat } = useCash();
  const terms = termsOf(intl, proposal.rules, proposal.buy_in, useSum(currency));
  return (
    <section
      className={proposal.starts_at === null ? "vote" : "vote carried"}
      aria-label={intl.formatMessage({ id: "vote.title", defaultMessage: "Tournament vote" })}
    >
      <header>
        <h2>
          <FormattedMessage
            id="vote.by"
            defaultMessage="{nickname} proposes a tournament"
            values={{ nickname: <bdi key="by">{proposal.nickname}</bdi> }}
          />
        </h2>
        <Countdown proposal={proposal} />
      </header>
      <ul className="vote-terms">
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <Tally proposal={proposal} />
      {ownSeat && <Ballot proposal={proposal} />}
    </section>
  );
}
