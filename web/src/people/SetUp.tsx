import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Redirect, useParams } from "wouter";
import { answer, api } from "../api/client";
import { refreshSession, useSession } from "../api/session";
import { Form, Page, SubmitButton, TextField } from "../ui";
import { NewPasswordField, NicknameField } from "./fields";
import { NotSetUp } from "./NotSetUp";

export default function SetUp() {
  const intl = useIntl();
  const { token } = useParams<{ token?: string }>();
  const [nickname, setNickname] = useState("");
  const [password, setPassword] = useState("");
  const [roomName, setRoomName] = useState("");
  if (!useSession().needs_setup) return <Redirect to="/" replace />;
  if (token === undefined) return <NotSetUp />;

  const create = async () => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const body = { token, nickname, password, room_name: roomName, time_zone: timeZone };
    await answer(api.POST("/api/setup", { body }));
    await refreshSession();
  };
  return (
    <Page
      width="narrow"
      title={intl.formatMessage({ id: "setup.title", defaultMessage: "Set up your room" })}
      description={
        <FormattedMessage
          id="setup.description"
          defaultMessage="You will be its owner. Then play against bots, or open a table and invite your friends."
        />
      }
    >
      <div className="panel">
        <Form onSubmit={create}>
          <NicknameField value={nickname} onChange={setNickname} autoFocus />
          <NewPasswordField
            label={<FormattedMessage id="people.password" defaultMessage="Password" />}
            value={password}
            onChange={setPassword}
          />
          <TextField
            name="room_name"
            label={<FormattedMessage id="setup.roomName" defaultMessage="Room name (optional)" />}
            value={roomName}
            onChange={setRoomName}
          />
          <SubmitButton>
            <FormattedMessage id="setup.create" defaultMessage="Create room" />
          </SubmitButton>
        </Form>
      </div>
    </Page>
  );
}
