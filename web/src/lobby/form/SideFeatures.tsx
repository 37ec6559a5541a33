import { defineMessages, FormattedMessage, type MessageDescriptor } from "react-intl";
import { Disclosure } from "../../ui";
import { featureNames } from "../features";
import { Amount, Choice, Switch, useDraft, useGist } from "./controls";
import { allowed, mostSeats } from "./fit";

const text = defineMessages({
  amount: { id: "sideFeatures.amount", defaultMessage: "Straddle size" },
  run_twice: { id: "sideFeatures.runTwice", defaultMessage: "Two all-in players may have two boards." },
  cash_out: { id: "sideFeatures.cashOut", defaultMessage: "The house pays a hand’s exact share." },
  free_blinds: { id: "sideFeatures.freeBlinds", defaultMessage: "Players may pay a blind with a ticket." },
  rabbit: { id: "sideFeatures.rabbit", defaultMessage: "See the board that would have come." },
  votes: { id: "sideFeatures.votes", defaultMessage: "Tournament votes" },
  votesHint: { id: "sideFeatures.votesHint", defaultMessage: "Players may vote to play a tournament." },
});

const wordings: Record<"straddle", MessageDescriptor> = defineMessages({
  straddle: {
    id: "sideFeatures.straddle",
    defaultMessage: "{value, select, left {Left of the big blind} button {The button first} other {Not allowed}}",
  },
});

const SWITCHES = ["run_twice", "cash_out", "free_blinds", "rabbit"] as const;

/** Beside a setting that takes cards from the deck, since the seats are out of view by then. */
export function DeckNote() {
  const most = mostSeats(useDraft().draft);
  if (most === 10) return null;
  return (
    <p className="field-hint">
      <FormattedMessage
        id="sideFeatures.deck"
        defaultMessage="With five-card hands{most, plural, =8 { and two boards} other {}}, the deck serves {most} seats at most."
        values={{ most }}
      />
    </p>
  );
}

export function SideFeatures() {
  const { draft } = useDraft();
  const gist = useGist([
    draft.straddle !== "none" && featureNames[draft.straddle === "left" ? "straddle" : "button_straddle"],
    ...SWITCHES.map((name) => draft[name] && featureNames[name]),
  ]);
  return (
    <Disclosure title={<FormattedMessage id="sideFeatures.title" defaultMessage="Side features" />} gist={gist}>
      {allowed(draft).straddle && (
        <div className="columns game-fields">
          <Choice
            name="straddle"
            label={featureNames.straddle}
            values={["none", "left", "button"]}
            wording={wordings.straddle}
          />
          {draft.straddle !== "none" && <Amount name="straddle_amount" label={text.amount} />}
        </div>
      )}
      <div className="switches">
        {SWITCHES.map((name) => (
          <Switch key={name} name={name} label={featureNames[name]} hint={text[name]} />
        ))}
        <Switch name="tournament_votes" label={text.votes} hint={text.votesHint} />
      </div>
      {draft.run_twice && <DeckNote />}
    </Disclosure>
  );
}
