import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import type { Motion } from "../../generated/socket";
import { Button } from "../../ui";
import { useBallot, WouldGet } from "../Ballot";
import { useDirectorCommand, useTournamentTable } from "./context";
import { Countdown } from "./Countdown";

interface RequestProps {
  /** Given if the viewer has a say. */
  onAnswer?: (yes: boolean) => void;
  until?: number;
  children: ReactNode;
}

/** A question that may come in the middle of a hand. The felt makes room for it, so it hides no blinds, cards or buttons. */
export function Request({ onAnswer, until, children }: RequestProps) {
  const { live } = useTournamentTable();
  return (
    <div className="table-request">
      <p role="alert">{children}</p>
      {until !== undefined && <Countdown until={until} />}
      {onAnswer && (
        <>
          <Button size="compact" isDisabled={!live} onPress={() => onAnswer(false)}>
            <FormattedMessage id="request.no" defaultMessage="Decline" />
          </Button>
          <Button size="compact" variant="primary" isDisabled={!live} onPress={() => onAnswer(true)}>
            <FormattedMessage id="request.yes" defaultMessage="Agree" />
          </Button>
        </>
      )}
    </div>
  );
}

/** T14: what a host who is playing needs the others to agree to. */
export function MotionRequest({ motion }: { motion: Motion }) {
  const { id, kind, nickname, target, ayes, needed, until } = motion;
  const send = useDirectorCommand();
  const { billing, money, mayVote, noteVote } = useTournamentTable();
  const ballot = useBallot(billing.id, motion);
  const vote = (yes: boolean) => void send({ type: "support", motion: id, yes }).then((taken) => taken && noteVote());
  return (
    <Request until={until} onAnswer={mayVote ? vote : undefined}>
      <FormattedMessage
        id="motion.request"
        defaultMessage="{nickname} wants to {kind, select, cancel {cancel the tournament} other {disqualify {target}}}. Votes: {ayes} of {needed}."
        values={{ nickname, kind, target, ayes, needed }}
      />
      <WouldGet ballot={ballot} currency={money} />
    </Request>
  );
}
