import { defineMessages, useIntl, type MessageDescriptor } from "react-intl";
import type { Bounty } from "../../../generated/socket";
import { TEMPLATES } from "../../../generated/templates";
import { bountyPart } from "../../formats/gist";
import { formatNames } from "../../names";
import { useSum } from "../../paying";
import { settingsOf, useDraft } from "../draft";
import { Choice, MOST_LEVELS, NumberField, Section, Unavailable } from "../fields";
import { mysteryStarts } from "./fit";

const USUAL_LEVEL = 6;

const text = defineMessages({
  title: { id: "newTournament.bounties", defaultMessage: "Bounties" },
  none: { id: "terms.none", defaultMessage: "None" },
  kind: { id: "newTournament.bountyKind", defaultMessage: "Kind of bounty" },
  free: { id: "newTournament.bountiesFree", defaultMessage: "They come out of the buy-in, so a freeroll has none." },
  percent: { id: "newTournament.bountyPercent", defaultMessage: "Percent of the buy-in" },
  cash: { id: "newTournament.bountyCash", defaultMessage: "Percent paid at once" },
  cashHint: { id: "newTournament.bountyCashHint", defaultMessage: "The rest goes on the winner’s head." },
  starts: { id: "newTournament.mysteryStarts", defaultMessage: "Envelopes start" },
  startsHint: { id: "newTournament.mysteryStartsHint", defaultMessage: "Never while anyone can still enter." },
  level: { id: "newTournament.mysteryLevel", defaultMessage: "After which level" },
});

const kinds = { none: text.none, ...formatNames };
const KINDS = ["none", "knockout", "progressive", "mystery"] as const;

const startNames: Record<Bounty["starts"], MessageDescriptor> = defineMessages({
  "entries-closed": { id: "newTournament.whenClosed", defaultMessage: "When entries close" },
  level: { id: "newTournament.afterLevel", defaultMessage: "After a level" },
  money: { id: "handForHand.inTheMoney", defaultMessage: "In the money" },
  "day-2": { id: "newTournament.onDayTwo", defaultMessage: "On Day 2" },
});

interface Editing {
  bounty: Bounty;
  set: (changed: Partial<Bounty>) => void;
}

function MysteryStart({ bounty, set }: Editing) {
  const intl = useIntl();
  const possible = mysteryStarts(useDraft().draft);
  return (
    <div className="columns">
      <Choice
        name="bounty.starts"
        label={text.starts}
        hint={text.startsHint}
        names={startNames}
        values={possible}
        value={possible.includes(bounty.starts) ? bounty.starts : "entries-closed"}
        onChange={(starts) => set({ starts, after_level: bounty.after_level ?? USUAL_LEVEL })}
      />
      {bounty.starts === "level" && (
        <NumberField
          name="bounty.after_level"
          label={intl.formatMessage(text.level)}
          min={1}
          max={MOST_LEVELS}
          value={bounty.after_level ?? NaN}
          onChange={(after_level) => set({ after_level })}
        />
      )}
    </div>
  );
}

export function Bounties() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const sum = useSum(draft.currency);
  const { bounty, buy_in } = draft;
  if (!bounty && buy_in === 0) return <Unavailable title={text.title} why={text.free} />;
  const set = (changed: Partial<Bounty>) =>
    change({ bounty: { ...(bounty ?? TEMPLATES.knockout.bounty), ...changed } });
  const part = bountyPart(settingsOf(draft));
  const share =
    part > 0 &&
    intl.formatMessage(
      { id: "newTournament.bountyPart", defaultMessage: "{part} of each buy-in" },
      { part: sum(part) },
    );
  return (
    <Section title={text.title} gist={[kinds[bounty?.kind ?? "none"], share]}>
      <Choice<(typeof KINDS)[number]>
        name="bounty"
        label={text.kind}
        names={kinds}
        values={KINDS}
        value={bounty?.kind ?? "none"}
        onChange={(kind) => (kind === "none" ? change({ bounty: null }) : set({ kind }))}
      />
      {bounty && (
        <div className="columns">
          <NumberField
            name="bounty.percent"
            label={intl.formatMessage(text.percent)}
            min={1}
            max={100}
            value={bounty.percent}
            onChange={(percent) => set({ percent })}
          />
          {bounty.kind === "progressive" && (
            <NumberField
              name="bounty.cash_percent"
              label={intl.formatMessage(text.cash)}
              description={intl.formatMessage(text.cashHint)}
              min={1}
              max={99}
              value={bounty.cash_percent}
              onChange={(cash_percent) => set({ cash_percent })}
            />
          )}
        </div>
      )}
      {bounty?.kind === "mystery" && <MysteryStart bounty={bounty} set={set} />}
    </Section>
  );
}
