import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { FormattedMessage, useIntl } from "react-intl";
import type { PlayClock } from "../../generated/socket";
import { Icon } from "../../ui";
import { formatClock, useClock } from "../clock";
import { blindsName } from "../names";
import { useSum } from "../paying";
import { useTournamentTable } from "./context";

function Fact({ label, className = "", children }: { label: ReactNode; className?: string; children: ReactNode }) {
  return (
    <span className={`level-fact ${className}`}>
      <span>{label}</span> <b className="figure">{children}</b>
    </span>
  );
}

function TimeLeft({ clock }: { clock: PlayClock }) {
  return formatClock(useClock(clock).levelLeft);
}

/** T15. Pressing it opens the information panel. */
export function LevelBadge({ onPress }: { onPress: () => void }) {
  const intl = useIntl();
  const { progress, money } = useTournamentTable();
  const sum = useSum(money);
  const { blinds, next_blinds, clock, left, entrants, pool } = progress;
  return (
    <Button className="level-badge" onPress={onPress}>
      <span className="unseen">
        <FormattedMessage id="levelBadge.open" defaultMessage="Tournament information" />
      </span>
      <Fact
        key={blinds.level}
        className="level-now"
        label={
          <FormattedMessage id="levelBadge.level" defaultMessage="Level {level}" values={{ level: blinds.level }} />
        }
      >
        {blindsName(intl, blinds)}
      </Fact>
      <Fact
        className="level-next"
        label={
          <FormattedMessage
            id="levelBadge.next"
            defaultMessage="Next in {time}"
            values={{
              time: (
                <span key="time" className="figure">
                  <TimeLeft clock={clock} />
                </span>
              ),
            }}
          />
        }
      >
        {blindsName(intl, { ...next_blinds, ante: 0 })}
      </Fact>
      <Fact label={<FormattedMessage id="levelBadge.players" defaultMessage="Players" />}>
        <FormattedMessage
          id="levelBadge.left"
          defaultMessage="{left, number} of {entrants, number}"
          values={{ left, entrants }}
        />
      </Fact>
      <Fact label={<FormattedMessage id="levelBadge.pool" defaultMessage="Prize pool" />}>{sum(pool)}</Fact>
      <Icon name="info" />
    </Button>
  );
}
