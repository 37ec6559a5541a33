import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { TurnReminder } from "../table/acting/TurnReminder";
import { Banner, Dialog, Disclosure } from "../ui";
import { seedKey } from "./seeds";
import type { Findings, Verdict } from "./verdict";
import { faults, standingOf, standings } from "./words";

const fates: Record<Exclude<Verdict["seed"], "left-out">, MessageDescriptor> = defineMessages({
  used: {
    id: "proof.seed.used",
    defaultMessage:
      "{seeds, plural, one {Your seed} other {Your seed and {others, plural, one {one other} other {# others}}}} shuffled the deck.",
  },
  late: {
    id: "proof.seed.late",
    defaultMessage:
      "The room had no seed from you in time, and dealt without one. That is usual for a first hand, or after a lost connection.",
  },
  elsewhere: {
    id: "proof.seed.elsewhere",
    defaultMessage:
      "The seed in your name did not come from this browser. That is as it should be only if you were playing on another device.",
  },
  watching: {
    id: "proof.seed.watching",
    defaultMessage:
      "{seeds, plural, =0 {No player’s seed} one {One player’s seed} other {# players’ seeds}} shuffled the deck.",
  },
  unproved: { id: "proof.seed.unproved", defaultMessage: "The room gave no proof of this hand." },
});

const TONES = { waiting: "plain", checked: "good", noted: "accent", failed: "bad" } as const;

function Finding({ verdict }: { verdict: Verdict }) {
  const intl = useIntl();
  const { hand, seed, fault, cards, seeds, withdrawn } = verdict;
  return (
    <Banner tone={TONES[standingOf(verdict)]}>
      <strong>
        <FormattedMessage id="proof.hand" defaultMessage="Hand {hand}" values={{ hand }} />
      </strong>
      {fault ? (
        <>
          <p>{intl.formatMessage(faults[fault])}</p>
          <p>
            <FormattedMessage
              id="proof.advice"
              defaultMessage="An honest room never fails this check. Stop playing, export the hand as PHH from your history, and tell the other players."
            />
          </p>
        </>
      ) : (
        <>
          {cards > 0 && (
            <p>
              <FormattedMessage
                id="proof.cards"
                defaultMessage="{cards, plural, =2 {Both cards} other {All # cards}} that you saw came from the sealed deck."
                values={{ cards }}
              />
            </p>
          )}
          {seed !== "left-out" && <p>{intl.formatMessage(fates[seed], { seeds, others: seeds - 1 })}</p>}
        </>
      )}
      {withdrawn && (
        <p>
          <FormattedMessage
            id="proof.withdrawn"
            defaultMessage="You had sent a seed for an earlier deck, and did not see it dealt. That happens if you miss a hand, or the room recovers from a fault. It should be rare."
          />
        </p>
      )}
    </Banner>
  );
}

interface ExplanationProps {
  verdict: Verdict | null;
  /** Given at a table that is in play. */
  tally?: Pick<Findings, "played" | "seeded">;
  onClose: () => void;
}

export function Explanation({ verdict, tally, onClose }: ExplanationProps) {
  const intl = useIntl();
  const command = `fullring verify --key ${seedKey()} hands.phhs`;
  return (
    <Dialog title={intl.formatMessage(standings[standingOf(verdict)])} onClose={onClose}>
      {tally && <TurnReminder onReturn={onClose} />}
      {verdict && <Finding verdict={verdict} />}
      {tally && tally.played > 1 && (
        <p className="soft small">
          <FormattedMessage
            id="proof.tally"
            defaultMessage="Your seed was in {seeded, number} of your {played, number} hands here."
            values={{ seeded: tally.seeded, played: tally.played }}
          />
        </p>
      )}
      <ol className="proof-steps">
        <li>
          <FormattedMessage
            id="proof.step.seal"
            defaultMessage="Before the hand, the room shuffles a deck and seals every card, so it cannot change one later."
          />
        </li>
        <li>
          <FormattedMessage
            id="proof.step.seed"
            defaultMessage="Each player’s browser then sends a random number, called a seed. Together the seeds shuffle the sealed deck again."
          />
        </li>
        <li>
          <FormattedMessage
            id="proof.step.check"
            defaultMessage="Your browser checks each card that you see against its seal. Folded cards stay sealed."
          />
        </li>
      </ol>
      <Disclosure title={<FormattedMessage id="proof.limits" defaultMessage="What this does not prove" />}>
        <p className="soft small">
          <FormattedMessage
            id="proof.limits.text"
            defaultMessage="It does not prove that the cards you never saw complete a true deck, or that whoever runs the room cannot look at the cards. A room that works with a player could still steer the shuffle. So could a Speed pool, which chooses who sits where."
          />
        </p>
      </Disclosure>
      <Disclosure title={<FormattedMessage id="proof.own" defaultMessage="Check it yourself" />}>
        <p className="soft small">
          <FormattedMessage
            id="proof.own.text"
            defaultMessage="This page comes from the room. To check without it, export your hands as PHH and run this. The key belongs to this browser and shows which seeds were yours, so keep it from the room."
          />
        </p>
        <code className="proof-command">{command}</code>
      </Disclosure>
    </Dialog>
  );
}
