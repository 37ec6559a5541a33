import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../../api/client";
import { useCurrency, useSession } from "../../api/session";
import { addRefusals } from "../../refusals/useRefusalText";
import { connection } from "../../socket/connection";
import { Dialog, Form, SubmitButton, TextField } from "../../ui";
import { tournamentPath } from "../paths";
import { dayName, weekdayOf } from "../times";
import { Blinds } from "./Blinds";
import { Breaks } from "./Breaks";
import { DraftContext, fromTemplate, settingsOf, type Draft, type Template } from "./draft";
import { Entries } from "./Entries";
import { Field } from "./Field";
import { Bounties } from "./formats/Bounties";
import { mayBeLive } from "./formats/fit";
import { Flights } from "./formats/Flights";
import { Live } from "./formats/Live";
import { Satellite, TargetField } from "./formats/Satellite";
import { SeatsOnly } from "./formats/SeatsOnly";
import { aimed, useTargets } from "./formats/targets";
import { Twister } from "./formats/Twister";
import { Outlook } from "./Outlook";
import { Pace } from "./Pace";
import { Price } from "./Price";
import { Prizes } from "./Prizes";
import { Rebuys } from "./Rebuys";
import { formRefusals } from "./refusals";
import { nextFriday, Start } from "./Start";
import { templateNames } from "./templateNames";
import { Templates } from "./Templates";
import "../../lobby/form/form.css";
import "./form.css";

addRefusals(formRefusals);

const LONGEST_NAME = 40;

/** The name follows the live event, or else the day and the template, until the host types one. */
function useNewDraft() {
  const intl = useIntl();
  const currency = useCurrency("chips");
  const { time_zone } = useSession();
  const [named, setNamed] = useState<string>();
  const [draft, setDraft] = useState(() => {
    const wall = nextFriday(connection.now(), time_zone);
    return fromTemplate("freezeout", { name: "", currency, groups: "", wall, days: null, time_zone });
  });
  const day = draft.start === "scheduled" && (draft.days?.length ?? 0) < 2 && weekdayOf(draft.wall);
  const kind = intl.formatMessage(templateNames[draft.template]);
  const event = draft.satellite?.package && !draft.twister && draft.satellite.target_name.trim();
  const qualifier =
    event && intl.formatMessage({ id: "newTournament.qualifierName", defaultMessage: "{event} qualifier" }, { event });
  const live = event && qualifier && (qualifier.length > LONGEST_NAME ? event.slice(0, LONGEST_NAME) : qualifier);
  const usual = day
    ? intl.formatMessage(
        { id: "newTournament.usualName", defaultMessage: "{day} {kind}" },
        { day: dayName(intl, day, "long"), kind },
      )
    : kind;
  const change = (changed: Partial<Draft>) => setDraft((last) => ({ ...last, ...changed }));
  return { draft: { ...draft, name: named ?? (live || usual) }, change, setNamed };
}

export function NewTournament({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const { draft, change, setNamed } = useNewDraft();
  const [likeliest] = useTargets();

  async function create() {
    const { game } = await answer(api.POST("/api/tournaments", { body: settingsOf(draft) }));
    navigate(`${tournamentPath(game)}?invite`);
  }

  function choose(template: Template) {
    const fresh = fromTemplate(template, draft);
    change(fresh.satellite ? aimed(fresh, likeliest) : { ...fresh, live: draft.live && mayBeLive(fresh) });
  }

  return (
    <Dialog wide title={<FormattedMessage id="tournaments.new" defaultMessage="New tournament" />} onClose={onClose}>
      <Form onSubmit={create} currency={draft.currency}>
        <Templates value={draft.template} onChange={choose} />
        <DraftContext value={{ draft, change }}>
          <div className="table-form">
            <div className="stack">
              <TextField
                name="name"
                label={<FormattedMessage id="newTable.name" defaultMessage="Name" />}
                required
                maxLength={LONGEST_NAME}
                value={draft.name}
                onChange={setNamed}
              />
              <Live />
              <TargetField />
              <Start />
              <Price />
              <SeatsOnly />
              <Outlook />
            </div>
            <div className="folded">
              {draft.twister && <Twister twister={draft.twister} />}
              <Field />
              <Blinds />
              {!draft.twister && !draft.live && (
                <>
                  <Bounties />
                  <Satellite />
                  <Flights />
                </>
              )}
              {!draft.twister && (
                <>
                  <Entries />
                  <Rebuys />
                </>
              )}
              <Prizes />
              <Breaks />
              <Pace />
            </div>
          </div>
        </DraftContext>
        <div className="dialog-foot">
          <SubmitButton>
            <FormattedMessage id="newTournament.submit" defaultMessage="Create tournament" />
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
