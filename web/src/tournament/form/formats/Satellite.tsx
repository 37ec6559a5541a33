import { defineMessages, useIntl, type MessageDescriptor } from "react-intl";
import type { Package, Satellite as Settings } from "../../../generated/socket";
import { TEMPLATES } from "../../../generated/templates";
import { Checkbox, FieldGroup, SelectField, TextArea, TextField } from "../../../ui";
import { useSum } from "../../paying";
import { timeName } from "../../times";
import { useDraft } from "../draft";
import { Choice, NumberField, Section } from "../fields";
import { aimed, useTargets } from "./targets";

const text = defineMessages({
  title: { id: "newTournament.satellite", defaultMessage: "Satellite" },
  kind: { id: "newTournament.satelliteKind", defaultMessage: "The winners get" },
  no: { id: "newTournament.notSatellite", defaultMessage: "No: it pays money" },
  target: { id: "newTournament.target", defaultMessage: "Tickets to" },
  choose: { id: "newTournament.chooseTarget", defaultMessage: "Choose a tournament" },
  noTarget: {
    id: "newTournament.noTarget",
    defaultMessage:
      "No tournament here can take a ticket yet. Create the target first, with a buy-in. For a live event, choose a package under Satellite.",
  },
  direct: { id: "newTournament.directSeat", defaultMessage: "Register the winners at once" },
  directHint: { id: "newTournament.directSeatHint", defaultMessage: "Otherwise they use the ticket when they like." },
  event: { id: "newTournament.liveEvent", defaultMessage: "Live event" },
  organiser: { id: "newTournament.organiser", defaultMessage: "Organiser" },
  organiserHint: {
    id: "newTournament.organiserHint",
    defaultMessage: "Entrants agree that a winner’s name, date of birth and nationality go to them.",
  },
  seat: { id: "newTournament.seatPrice", defaultMessage: "Price of the seat" },
  travel: { id: "newTournament.travel", defaultMessage: "Money for travel" },
  description: { id: "newTournament.packageDescription", defaultMessage: "What it includes" },
});

const kinds: Record<"money" | "tickets" | "package", MessageDescriptor> = defineMessages({
  money: { id: "newTournament.paysMoney", defaultMessage: "Money" },
  tickets: { id: "newTournament.paysTickets", defaultMessage: "Tickets to another tournament" },
  package: { id: "newTournament.paysPackage", defaultMessage: "A package for a live event" },
});

/** In plain view, since the price and the start depend on it. */
export function TargetField() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const targets = useTargets();
  const sum = useSum(draft.currency);
  if (!draft.satellite || draft.satellite.package) return null;
  const field = { name: "satellite.target", label: intl.formatMessage(text.target) };
  if (targets.length === 0) {
    const advice = intl.formatMessage(text.noTarget);
    return (
      <FieldGroup {...field} description={advice} problem={advice}>
        {null}
      </FieldGroup>
    );
  }
  const chosen = targets.find(({ id }) => id === draft.satellite?.target);
  const options = targets.map(({ id, settings: { name, starts_at, time_zone } }) => ({
    value: id,
    label: starts_at ? `${name} · ${timeName(intl, starts_at, time_zone)}` : name,
  }));
  const choose = intl.formatMessage(text.choose);
  return (
    <SelectField
      {...field}
      description={
        chosen &&
        intl.formatMessage(
          { id: "newTournament.ticketWorth", defaultMessage: "Each ticket is worth {value}." },
          { value: sum(chosen.value) },
        )
      }
      problem={chosen ? undefined : choose}
      options={chosen ? options : [{ value: "", label: choose }, ...options]}
      value={chosen?.id ?? ""}
      onChange={(to) =>
        change(
          aimed(
            draft,
            targets.find(({ id }) => id === to),
          ),
        )
      }
    />
  );
}

function PackageFields({ satellite, prize }: { satellite: Settings; prize: Package }) {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const set = (changed: Partial<Settings>) => change({ satellite: { ...satellite, ...changed } });
  return (
    <>
      <TextField
        name="satellite.target_name"
        label={intl.formatMessage(text.event)}
        required
        maxLength={80}
        value={satellite.target_name}
        onChange={(target_name) => set({ target_name })}
      />
      <TextField
        name="satellite.package.organiser"
        label={intl.formatMessage(text.organiser)}
        description={intl.formatMessage(text.organiserHint)}
        required
        maxLength={80}
        value={prize.organiser}
        onChange={(organiser) => set({ package: { ...prize, organiser } })}
      />
      <div className="columns">
        <NumberField
          name="satellite.value"
          label={intl.formatMessage(text.seat)}
          unit={draft.currency}
          min={1}
          value={satellite.value}
          onChange={(value) => set({ value })}
        />
        <NumberField
          name="satellite.package.travel"
          label={intl.formatMessage(text.travel)}
          unit={draft.currency}
          value={prize.travel}
          onChange={(travel) => set({ package: { ...prize, travel } })}
        />
      </div>
      <TextArea
        name="satellite.package.description"
        label={intl.formatMessage(text.description)}
        rows={3}
        maxLength={1000}
        value={prize.description}
        onChange={(description) => set({ package: { ...prize, description } })}
      />
    </>
  );
}

export function Satellite() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const [likeliest] = useTargets();
  const { satellite, buy_in } = draft;
  const kind = !satellite ? "money" : satellite.package ? "package" : "tickets";

  function choose(chosen: typeof kind) {
    const prize = { organiser: "", description: "", travel: 0 };
    const live = { ...TEMPLATES.satellite.satellite, value: 10 * buy_in || NaN, package: prize };
    change(chosen === "tickets" ? aimed(draft, likeliest) : { satellite: chosen === "package" ? live : null });
  }

  const pays = satellite ? kinds[kind] : text.no;
  return (
    <Section title={text.title} gist={[pays]}>
      <Choice name="satellite" label={text.kind} names={kinds} value={kind} onChange={choose} />
      {satellite?.package && <PackageFields satellite={satellite} prize={satellite.package} />}
      {satellite && !satellite.package && (
        <Checkbox
          name="satellite.direct_seat"
          label={intl.formatMessage(text.direct)}
          description={intl.formatMessage(text.directHint)}
          value={satellite.direct_seat}
          onChange={(direct_seat) => change({ satellite: { ...satellite, direct_seat } })}
        />
      )}
    </Section>
  );
}
