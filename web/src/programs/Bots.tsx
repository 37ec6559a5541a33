import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Bot } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { useAction } from "../people/useAction";
import { addRefusals } from "../refusals/useRefusalText";
import { change } from "../staff/desk";
import { StaffPage } from "../staff/StaffPage";
import { Button, Dialog, EmptyState, Form, SubmitButton, TextField } from "../ui";
import { LastUse } from "./LastUse";
import { ShownOnce } from "./ShownOnce";
import "./programs.css";

addRefusals(
  defineMessages({
    "too-many-bot-accounts": {
      id: "refusal.tooManyBotAccounts",
      defaultMessage: "The room has {most} bots already. Rename one, and give it a new token.",
    },
  }),
);

export default function Bots() {
  return (
    <StaffPage>
      <BotList />
    </StaffPage>
  );
}

function BotList() {
  const [making, setMaking] = useState(false);
  const listed = useQuery({ queryKey: ["staff", "bots"], queryFn: () => answer(api.GET("/api/bots")) });
  return (
    <>
      <p className="soft">
        <FormattedMessage
          id="bots.about"
          defaultMessage="A bot is an account that a program plays. It is marked for all to see, and sits only where the host has ticked “API bots may play”."
        />
      </p>
      <div className="row">
        <Button variant="primary" icon="plus" onPress={() => setMaking(true)}>
          <FormattedMessage id="bots.new" defaultMessage="New bot" />
        </Button>
      </div>
      <Loaded query={listed}>
        {(bots) =>
          bots.length === 0 ? (
            <EmptyState title={<FormattedMessage id="bots.none" defaultMessage="No bots" />}>
              <FormattedMessage id="bots.noneHint" defaultMessage="Make one, and give its token to its author." />
            </EmptyState>
          ) : (
            <ul className="rows">
              {bots.map((bot) => (
                <BotRow key={bot.id} bot={bot} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {making && <NewBot onClose={() => setMaking(false)} />}
    </>
  );
}

function NewBot({ onClose }: { onClose: () => void }) {
  const [nickname, setNickname] = useState("");
  const [token, setToken] = useState<string>();
  async function make() {
    setToken((await change(answer(api.POST("/api/bots", { body: { nickname, groups: [] } })))).token);
  }
  return (
    <Dialog title={<FormattedMessage id="bots.new" defaultMessage="New bot" />} onClose={onClose}>
      {token ? (
        <ShownOnce token={token} />
      ) : (
        <Form onSubmit={make}>
          <TextField
            name="nickname"
            required
            label={<FormattedMessage id="bots.nickname" defaultMessage="Nickname" />}
            description={<FormattedMessage id="bots.balance" defaultMessage="It starts with a new member’s balance." />}
            value={nickname}
            onChange={setNickname}
          />
          <SubmitButton>
            <FormattedMessage id="bots.make" defaultMessage="Make bot" />
          </SubmitButton>
        </Form>
      )}
    </Dialog>
  );
}

function BotRow({ bot: { id, nickname: name, has_token, used_at } }: { bot: Bot }) {
  const intl = useIntl();
  const mayRenew = useMe().permissions.includes("run-room");
  const request = { params: { path: { player: id } } };
  const renew = useAction(() => change(answer(api.POST("/api/bots/{player}/token", request))));
  const revoke = useAction(() => change(answer(api.DELETE("/api/bots/{player}/token", request))));
  return (
    <li className="row spread errand">
      <div className="program">
        <Link href={`/staff/members/${id}`}>
          <strong>{name}</strong>
        </Link>
        <p className="soft small">
          {has_token ? <LastUse at={used_at} /> : <FormattedMessage id="bots.off" defaultMessage="Has no token" />}
        </p>
      </div>
      {has_token ? (
        <Button
          variant="danger"
          aria-label={intl.formatMessage({ id: "bots.revokeOne", defaultMessage: "Revoke token: {name}" }, { name })}
          isPending={revoke.isPending}
          onPress={() => revoke.mutate()}
        >
          <FormattedMessage id="bots.revoke" defaultMessage="Revoke token" />
        </Button>
      ) : (
        mayRenew && (
          <Button
            aria-label={intl.formatMessage({ id: "bots.renewOne", defaultMessage: "New token: {name}" }, { name })}
            isPending={renew.isPending}
            onPress={() => renew.mutate()}
          >
            <FormattedMessage id="tokens.new" defaultMessage="New token" />
          </Button>
        )
      )}
      {renew.data && (
        <Dialog title={name} onClose={renew.reset}>
          <ShownOnce token={renew.data.token} />
        </Dialog>
      )}
    </li>
  );
}
