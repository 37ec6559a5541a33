import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { TurnReminder } from "../table/acting/TurnReminder";
import { Banner, Dialog, Disclosure } from "../ui";
import { faults } from "./faults";
import { seedKey } from "./seeds";
import type { Findings, Unit, Verdict } from "./verdict";
import { standingOf, standings } from "./words";

const fates: Record<Exclude<Verdict["seed"], "left-out">, MessageDescriptor> = defineMessages({
  used: {
    id: "proof.seed.used",
    defaultMessage:
      "{seeds, plural, one {Your seed} other {Your seed and {others, plural, one {one other} other {# others}}}} shuffled the deck.",
  },
  late: {
    id: "proof.seed.late",
    defaultMessage:
      "The room had no seed from you in time, and dealt without one. That is usual {unit, select, round {only} other {for a first hand, or}} after a lost connection.",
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
  unproved: {
    id: "proof.seed.unproved",
    defaultMessage: "The room gave no proof of this {unit, select, round {round} other {hand}}.",
  },
});

const TONES = { waiting: "plain", checked: "good", noted: "accent", failed: "bad" } as const;

function Finding({ verdict, unit }: { verdict: Verdict; unit: Unit }) {
  const intl = useIntl();
  const { hand, seed, fault, cards, seeds, withdrawn } = verdict;
  return (
    <Banner tone={TONES[standingOf(verdict)]}>
      <strong>
        <FormattedMessage
          id="proof.hand"
          defaultMessage="{unit, select, round {Round} other {Hand}} {hand}"
          values={{ unit, hand }}
        />
      </strong>
      {fault ? (
        <>
          <p>{intl.formatMessage(faults[fault])}</p>
          <p>
            <FormattedMessage
              id="proof.advice"
              defaultMessage="An honest room never fails this check. Stop playing, export the {unit, select, round {round with its proof} other {hand as PHH}} from your history, and tell the other players."
              values={{ unit }}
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
          {seed !== "left-out" && <p>{intl.formatMessage(fates[seed], { unit, seeds, others: seeds - 1 })}</p>}
        </>
      )}
      {withdrawn && (
        <p>
          <FormattedMessage
            id="proof.withdrawn"
            defaultMessage="You had sent a seed for an earlier deck, and did not see it {unit, select, round {played out. That happens if you miss a round} other {dealt. That happens if you miss a hand}}, or the room recovers from a fault. It should be rare."
            values={{ unit }}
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
  unit?: Unit;
  onClose: () => void;
}

export function Explanation({ verdict, tally, unit = "hand", onClose }: ExplanationProps) {
  const intl = useIntl();
  const command = `fullring verify --key ${seedKey()} ${unit === "round" ? "rounds.jsonl" : "hands.phhs"}`;
  return (
    <Dialog title={intl.formatMessage(standings[standingOf(verdict)])} onClose={onClose}>
      {tally && unit === "hand" && <TurnReminder onReturn={onClose} />}
      {verdict && <Finding verdict={verdict} unit={unit} />}
      {tally && tally.played > 1 && (
        <p className="soft small">
          <FormattedMessage
            id="proof.tally"
            defaultMessage="Your seed was in {seeded, number} of your {played, number} {unit, select, round {rounds} other {hands}} here."
            values={{ unit, seeded: tally.seeded, played: tally.played }}
          />
        </p>
      )}
      <ol className="proof-steps">
        <li>
          <FormattedMessage
            id="proof.step.seal"
            defaultMessage="Before the {unit, select, round {round} other {hand}}, the room shuffles a deck and seals every card, so it cannot change one later."
            values={{ unit }}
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
            defaultMessage="Your browser checks each card that you see against its seal. {unit, select, round {The dealer’s cards stay sealed until the showdown.} other {Folded cards stay sealed.}}"
            values={{ unit }}
          />
        </li>
      </ol>
      <Disclosure title={<FormattedMessage id="proof.limits" defaultMessage="What this does not prove" />}>
        <p className="soft small">
          <FormattedMessage
            id="proof.limits.text"
            defaultMessage="It does not prove that the cards you never saw complete a true deck, or that whoever runs the room cannot look at the cards. A room that works with a player could still steer the shuffle. {unit, select, round {At a table of your own, the only seed is yours.} other {So could a Speed pool, which chooses who sits where.}}"
            values={{ unit }}
          />
        </p>
      </Disclosure>
      <Disclosure title={<FormattedMessage id="proof.own" defaultMessage="Check it yourself" />}>
        <p className="soft small">
          <FormattedMessage
            id="proof.own.text"
            defaultMessage="This page comes from the room. To check without it, export your {unit, select, round {rounds with their proofs} other {hands as PHH}} and run this. The key belongs to this browser and shows which seeds were yours, so keep it from the room."
            values={{ unit }}
          />
        </p>
        <code className="proof-command">{command}</code>
      </Disclosure>
    </Dialog>
  );
}
