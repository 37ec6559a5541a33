import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession } from "../api/session";
import type { RoomSettings } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { useChips } from "../people/useChips";
import { AmountField, Checkbox, Form, SubmitButton, TextField, toast } from "../ui";
import { MOST_AMOUNT } from "../money/amount";
import { change } from "./desk";
import { StaffPage } from "./StaffPage";

export default function Room() {
  const settings = useQuery({ queryKey: ["staff", "room"], queryFn: () => answer(api.GET("/api/room")) });
  return (
    <StaffPage>
      <div className="room-form">
        <Loaded query={settings}>{(saved) => <SettingsForm saved={saved} />}</Loaded>
      </div>
    </StaffPage>
  );
}

function SettingsForm({ saved }: { saved: RoomSettings }) {
  const intl = useIntl();
  const [name, setName] = useState<string>();
  const [support, setSupport] = useState<string>();
  const [open, setOpen] = useState<boolean>();
  const [balance, setBalance] = useState<number | null>();
  const [zone, setZone] = useState<string>();
  const body = {
    name: name ?? saved.name,
    support: support ?? saved.support,
    open: open ?? saved.open,
    starting_balance: balance ?? saved.starting_balance,
    time_zone: zone ?? saved.time_zone,
  };
  async function save() {
    await change(answer(api.PUT("/api/room", { body })));
    await refreshSession();
    toast(intl.formatMessage({ id: "room.saved", defaultMessage: "Settings saved." }));
  }
  return (
    <section className="panel stack">
      <h2>
        <FormattedMessage id="room.settings" defaultMessage="Settings" />
      </h2>
      <Form onSubmit={save}>
        <TextField
          name="name"
          label={<FormattedMessage id="room.name" defaultMessage="Room name" />}
          required
          value={body.name}
          onChange={setName}
        />
        <AmountField
          name="starting_balance"
          label={<FormattedMessage id="room.balance" defaultMessage="Starting balance" />}
          description={<FormattedMessage id="room.balanceHint" defaultMessage="Chips for each new member, or 0." />}
          currency={useChips()}
          max={MOST_AMOUNT}
          value={balance === null ? null : body.starting_balance}
          onChange={setBalance}
        />
        <TextField
          name="support"
          label={<FormattedMessage id="room.support" defaultMessage="Support contact" />}
          description={
            <FormattedMessage id="room.supportHint" defaultMessage="How players reach you. Any visitor can read it." />
          }
          value={body.support}
          onChange={setSupport}
        />
        <TimeZoneField value={body.time_zone} onChange={setZone} />
        <Checkbox
          name="open"
          label={<FormattedMessage id="room.open" defaultMessage="Open to everyone" />}
          description={
            <FormattedMessage
              id="room.openHint"
              defaultMessage="Anyone who reaches the room can join without an invitation, and gets the starting balance."
            />
          }
          value={body.open}
          onChange={setOpen}
        />
        <SubmitButton>
          <FormattedMessage id="room.save" defaultMessage="Save settings" />
        </SubmitButton>
      </Form>
    </section>
  );
}

const ZONES = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);

function TimeZoneField({ value, onChange }: { value: string; onChange: (zone: string) => void }) {
  const list = useId();
  return (
    <>
      <TextField
        name="time_zone"
        label={<FormattedMessage id="room.timeZone" defaultMessage="Time zone" />}
        description={
          <FormattedMessage
            id="room.timeZoneHint"
            defaultMessage="New tournaments repeat and take hourly breaks by this clock. Type a city to search."
          />
        }
        required
        list={list}
        spellCheck={false}
        value={value.replaceAll("_", " ")}
        onChange={onChange}
        onFocus={(event) => event.target.select()}
      />
      <datalist id={list}>
        {[...ZONES].map((zone) => (
          <option key={zone} value={zone.replaceAll("_", " ")} />
        ))}
      </datalist>
    </>
  );
}
