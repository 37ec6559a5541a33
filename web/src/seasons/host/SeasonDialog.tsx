import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../../api/client";
import { queries } from "../../api/queries";
import type { Season } from "../../generated/http";
import { useAction } from "../../people/useAction";
import { useOnce } from "../../staff/useOnce";
import { Banner, Button, Dialog, Form, SubmitButton, TextField } from "../../ui";
import { CountingFields } from "./CountingFields";
import { RareFields, ScoringFields } from "./ScoringFields";
import { draftOf, freshRules, rulesOf, type Draft } from "./seasonDraft";
import "../refusals";

function Delete({ id }: { id: number }) {
  const [, go] = useLocation();
  const [asked, setAsked] = useState(false);
  const remove = useAction(async () => {
    await answer(api.DELETE("/api/seasons/{id}", { params: { path: { id } } }));
    go("/seasons");
    queries.removeQueries({ queryKey: ["seasons"] });
  });
  const button = (
    <Button variant="danger" isPending={remove.isPending} onPress={() => (asked ? remove.mutate() : setAsked(true))}>
      <FormattedMessage id="season.delete" defaultMessage="Delete the season" />
    </Button>
  );
  if (!asked) return <div>{button}</div>;
  return (
    <Banner action={button}>
      <FormattedMessage
        id="season.deleteHint"
        defaultMessage="The results are kept, so a season with the same rules would have the same leaderboard."
      />
    </Banner>
  );
}

export default function SeasonDialog({ season, onClose }: { season?: Season; onClose: () => void }) {
  const intl = useIntl();
  const once = useOnce();
  const [, go] = useLocation();
  const [draft, setDraft] = useState(() => {
    const today = new Date();
    const month = intl.formatDate(today, { month: "long", year: "numeric" });
    const name = intl.formatMessage({ id: "season.defaultName", defaultMessage: "{month} season" }, { month });
    return draftOf(season?.rules ?? freshRules(name, today));
  });
  const change = (changed: Partial<Draft>) => setDraft((last) => ({ ...last, ...changed }));

  async function save() {
    const rules = rulesOf(draft);
    if (season) await answer(api.PUT("/api/seasons/{id}", { params: { path: { id: season.id } }, body: rules }));
    else await once(async (id) => go(`/seasons/${await answer(api.POST("/api/seasons", { body: { id, rules } }))}`));
    void queries.invalidateQueries({ queryKey: ["seasons"] });
    onClose();
  }
  const title = season ? (
    <FormattedMessage id="season.edit" defaultMessage="Edit the season" />
  ) : (
    <FormattedMessage id="seasons.new" defaultMessage="New season" />
  );
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <div className="season-form">
          <div className="stack">
            <TextField
              name="name"
              required
              maxLength={60}
              label={<FormattedMessage id="season.name" defaultMessage="Name" />}
              value={draft.name}
              onChange={(name) => change({ name })}
            />
            <div className="columns">
              <TextField
                name="first_day"
                type="date"
                max="2200-12-31"
                required
                label={<FormattedMessage id="season.first" defaultMessage="First day" />}
                value={draft.first}
                onChange={(first) => change({ first })}
              />
              <TextField
                name="last_day"
                type="date"
                max="2200-12-31"
                required
                label={<FormattedMessage id="season.last" defaultMessage="Last day" />}
                value={draft.last}
                onChange={(last) => change({ last })}
              />
            </div>
            <CountingFields draft={draft} change={change} editing={season?.id} />
            <RareFields draft={draft} change={change} />
          </div>
          <div className="stack">
            <ScoringFields draft={draft} change={change} />
            {season && <Delete id={season.id} />}
          </div>
        </div>
        <div className="dialog-foot">
          <SubmitButton>
            <FormattedMessage
              id="season.save"
              defaultMessage="{fresh, select, true {Start the season} other {Save}}"
              values={{ fresh: String(!season) }}
            />
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
