import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession } from "../api/session";
import type { PlayStop, StepBack } from "../generated/http";
import { useAction } from "../people/useAction";
import { Button, Dialog, Form, SelectField, SubmitButton } from "../ui";

const DAYS = { "on-break": [1, 3, 7, 14, 30, 42], excluded: [0, 183, 365, 1826] };

export function StepBackDialog({ kind, onClose }: { kind: StepBack["kind"]; onClose: () => void }) {
  const intl = useIntl();
  const [days, setDays] = useState(kind === "on-break" ? 1 : 0);
  async function begin() {
    await answer(api.POST("/api/me/break", { body: { kind, days: days || null } }));
    await refreshSession();
    onClose();
  }
  const title = <StepBackName kind={kind} />;
  const term = (count: number) =>
    intl.formatMessage(
      {
        id: "stepBack.days",
        defaultMessage:
          "{count, plural, =0 {Until I end it} =183 {At least six months} =365 {At least a year} =1826 {At least five years} one {# day} other {# days}}",
      },
      { count },
    );
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="soft">
        <FormattedMessage
          id="stepBack.effect"
          defaultMessage="You are stood up after the hand, and refunded for tournaments that would start without you. You can finish one that has started, and you can still cash out."
        />
      </p>
      <Form onSubmit={begin}>
        <SelectField
          name="days"
          label={<FormattedMessage id="sanction.term" defaultMessage="For how long" />}
          description={
            <FormattedMessage
              id="stepBack.ending"
              defaultMessage="{firm, select, true {Nobody can end it sooner, not even you.} other {Only you can end it sooner, and that takes 24 hours.}}"
              values={{ firm: String(kind === "excluded" && days > 0) }}
            />
          }
          options={DAYS[kind].map((value) => ({ value, label: term(value) }))}
          value={days}
          onChange={setDays}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function StepBackName({ kind }: { kind: StepBack["kind"] }) {
  return (
    <FormattedMessage
      id="stepBack.name"
      defaultMessage="{kind, select, excluded {Exclude yourself} other {Take a break}}"
      values={{ kind }}
    />
  );
}

const DAY = 86_400_000;

/** For a stop of the member's own that has more than a day to run. */
export function EndStop({ stop: { kind, until, ending, firm_until } }: { stop: PlayStop }) {
  const [now] = useState(Date.now);
  const ask = useAction(async (own: StepBack["kind"]) => {
    await answer(api.POST("/api/me/break/end", { body: { kind: own, on: !ending } }));
    await refreshSession();
  });
  if (kind !== "on-break" && kind !== "excluded") return null;
  if (firm_until && firm_until > now + DAY)
    return (
      <span className="small">
        <FormattedMessage
          id="stepBack.firm"
          defaultMessage="You can end it from {at, date, medium}."
          values={{ at: firm_until }}
        />
      </span>
    );
  if (!ending && until !== null && until < now + DAY) return null;
  return (
    <Button onPress={() => ask.mutate(kind)}>
      <FormattedMessage
        id="stepBack.end"
        defaultMessage="{ending, select, true {Keep it} other {End in 24 hours}}"
        values={{ ending: String(Boolean(ending)) }}
      />
    </Button>
  );
}
