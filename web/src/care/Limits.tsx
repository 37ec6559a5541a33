import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession } from "../api/session";
import type { PlayLimit } from "../generated/http";
import { CurrencyField, Money } from "../money/currencies";
import { useAction } from "../people/useAction";
import { Button, Dialog, Form, SubmitButton } from "../ui";
import { LossField, TimeFields } from "./LimitFields";

type Period = PlayLimit["period"];

const TIME = "time";

const periods: Record<Period, MessageDescriptor> = defineMessages({
  day: { id: "limit.day", defaultMessage: "A day" },
  week: { id: "limit.week", defaultMessage: "A week" },
  month: { id: "limit.month", defaultMessage: "A month" },
});

async function save(measure: string, period: Period, most: number | null) {
  await answer(api.PUT("/api/me/limits", { body: { measure, period, most } }));
  await refreshSession();
}

export function Limits({ limits }: { limits: PlayLimit[] }) {
  const [code, setCode] = useState("chips");
  return (
    <>
      <section className="panel stack">
        <h2>
          <FormattedMessage id="limit.losses" defaultMessage="Loss limits" />
        </h2>
        <p className="soft small">
          <FormattedMessage
            id="limit.lossesHint"
            defaultMessage="Chips count from when you put them into play until they come back to your wallet. Winnings do not add to a limit."
          />
        </p>
        <CurrencyField value={code} onChange={setCode} />
        <Periods measure={code} limits={limits} />
      </section>
      <section className="panel stack">
        <h2>
          <FormattedMessage id="limit.time" defaultMessage="Time limits" />
        </h2>
        <p className="soft small">
          <FormattedMessage
            id="limit.timeHint"
            defaultMessage="Time counts while you have a seat, practice included. When it is up, you are stood up after the hand."
          />
        </p>
        <Periods measure={TIME} limits={limits} />
      </section>
    </>
  );
}

function Quantity({ measure, value }: { measure: string; value: number }) {
  if (measure !== TIME) return <Money value={value} code={measure} />;
  return (
    <FormattedMessage
      id="limit.duration"
      defaultMessage="{hours, plural, =0 {{minutes} min} other {{hours} h{minutes, plural, =0 {} other { {minutes} min}}}}"
      values={{ hours: Math.floor(value / 60), minutes: value % 60 }}
    />
  );
}

function Periods({ measure, limits }: { measure: string; limits: PlayLimit[] }) {
  const intl = useIntl();
  const [editing, setEditing] = useState<Period>();
  const find = (period: Period) => limits.find((it) => it.measure === measure && it.period === period);
  const name = (period: Period) =>
    intl.formatMessage(
      {
        id: "limit.name",
        defaultMessage:
          "{measure, select, time {Time} other {Loss}} limit for {period, select, day {a day} week {a week} other {a month}}",
      },
      { measure, period },
    );
  return (
    <>
      <ul className="limits">
        {(["day", "week", "month"] as const).map((period) => {
          const limit = find(period);
          const verb = intl.formatMessage(
            { id: "limit.edit", defaultMessage: "{set, select, true {Change} other {Set}}" },
            { set: String(limit !== undefined) },
          );
          return (
            <li key={period}>
              <div className="entry">
                <p className="details">
                  <strong>{intl.formatMessage(periods[period])}</strong>
                  <span className={limit ? undefined : "soft"}>
                    {limit ? (
                      <Quantity measure={measure} value={limit.most} />
                    ) : (
                      <FormattedMessage id="limit.none" defaultMessage="No limit" />
                    )}
                  </span>
                </p>
                <Button
                  aria-label={intl.formatMessage(
                    { id: "limit.action", defaultMessage: "{verb}: {name}" },
                    { verb, name: name(period) },
                  )}
                  onPress={() => setEditing(period)}
                >
                  {verb}
                </Button>
              </div>
              {limit && <Use limit={limit} label={name(period)} />}
            </li>
          );
        })}
      </ul>
      {editing && (
        <LimitDialog
          title={name(editing)}
          measure={measure}
          period={editing}
          most={find(editing)?.most}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function Use({ limit, label }: { limit: PlayLimit; label: string }) {
  const { measure, period, most, used, next_most, changes_at } = limit;
  const keep = useAction(() => save(measure, period, most));
  return (
    <>
      <progress aria-label={label} value={most ? used : 1} max={most || 1} />
      <p className="soft small">
        <FormattedMessage
          id="limit.used"
          defaultMessage="{used} used. Starts again on {at, date, medium}, {at, time, short}."
          values={{ used: <Quantity key="used" measure={measure} value={used} />, at: limit.resets_at }}
        />
      </p>
      {changes_at !== null && (
        <div className="entry small">
          <p>
            <FormattedMessage
              id="limit.pending"
              defaultMessage="{gone, select, true {Ends} other {Rises to {next}}} on {at, date, medium}, {at, time, short}."
              values={{
                gone: String(next_most === null),
                next: <Quantity key="next" measure={measure} value={next_most ?? 0} />,
                at: changes_at,
              }}
            />
          </p>
          <Button onPress={() => keep.mutate()}>
            <FormattedMessage id="limit.keep" defaultMessage="Keep as it is" />
          </Button>
        </div>
      )}
    </>
  );
}

interface LimitDialogProps {
  title: string;
  measure: string;
  period: Period;
  most?: number;
  onClose: () => void;
}

function LimitDialog({ title, measure, period, most, onClose }: LimitDialogProps) {
  const [typed, setTyped] = useState(most ?? null);
  const set = (to: number | null) => save(measure, period, to).then(onClose);
  const remove = useAction(() => set(null));
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => typed !== null && set(typed)}>
        {measure === TIME ? (
          <TimeFields first={most ?? 0} onChange={setTyped} />
        ) : (
          <LossField code={measure} value={typed} onChange={setTyped} />
        )}
        <p className="soft small">
          <FormattedMessage
            id="limit.mostHint"
            defaultMessage="It acts at once. Raising or removing a limit takes 24 hours."
          />
        </p>
        <SubmitButton>
          <FormattedMessage id="limit.save" defaultMessage="Save limit" />
        </SubmitButton>
        {most !== undefined && (
          <Button variant="quiet" onPress={() => remove.mutate()}>
            <FormattedMessage id="limit.remove" defaultMessage="Remove in 24 hours" />
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
