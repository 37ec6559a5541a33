import { FormattedMessage, useIntl } from "react-intl";
import { JoinPool } from "../../speed/Entries";
import { useInPool } from "../../speed/useInPool";
import { Button } from "../../ui";
import { useCash } from "../cash/context";
import { useCommand } from "../context";
import { useSecondsLeft } from "../felt/Clock";
import { Prompt } from "../Prompt";
import { useVacancy } from "./vacancy";
import "./seat.css";

const MOST_NAMED = 3;

/** Not in a live region, where a screen reader would read out every second. */
export function OfferClock({ until }: { until: number }) {
  const seconds = useSecondsLeft({ deadline: until });
  return (
    <span className="offer-clock figure" role="timer">
      <FormattedMessage id="waiting.seconds" defaultMessage="{seconds} s" values={{ seconds }} />
    </span>
  );
}

/** The dock of someone without a seat. */
export function Watching({ onSit }: { onSit?: () => void }) {
  const intl = useIntl();
  const send = useCommand();
  const { closing, live } = useCash();
  const { waiting, free, place, offeredUntil } = useVacancy();
  const pool = useInPool();
  const wait = (on: boolean) => () => void send({ type: "wait", on });
  if (closing) return <Prompt text={<FormattedMessage id="dock.closing" defaultMessage="This table is closing." />} />;
  if (pool && onSit) return <JoinPool pool={pool} onSit={onSit} />;
  if (onSit && offeredUntil)
    return (
      <Prompt
        key="offered"
        text={
          <strong className="offer">
            <FormattedMessage id="waiting.offered" defaultMessage="A seat is kept for you." />
          </strong>
        }
      >
        <Button size="large" isDisabled={!live} onPress={wait(false)}>
          <FormattedMessage id="waiting.decline" defaultMessage="Pass" />
        </Button>
        <Button variant="primary" size="large" className="take-offer" onPress={onSit}>
          <FormattedMessage id="waiting.take" defaultMessage="Take it" />
          <OfferClock until={offeredUntil} />
        </Button>
      </Prompt>
    );
  if (onSit)
    return (
      <Prompt text={<FormattedMessage id="dock.watching" defaultMessage="You are watching." />}>
        <Button variant="primary" size="large" onPress={onSit}>
          <FormattedMessage id="dock.sit" defaultMessage="Take a seat" />
        </Button>
      </Prompt>
    );
  const ahead = waiting.slice(0, place ? place - 1 : undefined).map(({ nickname }) => nickname);
  const text = (
    <FormattedMessage
      id="waiting.standing"
      defaultMessage="{state, select, waits {You are {place, selectordinal, =1 {next} one {#st} two {#nd} few {#rd} other {#th}} on the waiting list{count, plural, =0 {} other {, after {ahead}}}.} kept {The free {free, plural, one {seat is} other {seats are}} kept for the waiting list.} other {Every seat is taken.{count, plural, =0 {} other { Waiting: {ahead}.}}}}"
      values={{
        state: place ? "waits" : free ? "kept" : "full",
        place,
        free,
        count: ahead.length,
        ahead:
          ahead.length > MOST_NAMED
            ? intl.formatMessage({ id: "waiting.many", defaultMessage: "{count} players" }, { count: ahead.length })
            : intl.formatList(ahead),
      }}
    />
  );
  return (
    <Prompt text={text}>
      <Button variant={place ? "plain" : "primary"} size="large" isDisabled={!live} onPress={wait(!place)}>
        <FormattedMessage
          id="waiting.toggle"
          defaultMessage="{place, plural, =0 {Wait for a seat} other {Stop waiting}}"
          values={{ place }}
        />
      </Button>
    </Prompt>
  );
}
