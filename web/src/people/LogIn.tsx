import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Redirect, useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import { refreshSession, useSession } from "../api/session";
import { Banner, Form, LinkButton, Page, PasswordField, SubmitButton } from "../ui";
import { NicknameField } from "./fields";
import { nextPath } from "./nextPath";
import { NotSetUp } from "./NotSetUp";
import { Waiting } from "./Waiting";

export default function LogIn() {
  const intl = useIntl();
  const session = useSession();
  const [params] = useSearchParams();
  const next = nextPath(params);
  const [nickname, setNickname] = useState("");
  const [password, setPassword] = useState("");
  if (session.me) return <Redirect to={next} replace />;
  if (session.needs_setup) return <NotSetUp />;
  if (session.waiting) return <Waiting nickname={session.waiting.nickname} />;

  async function logIn() {
    await answer(api.POST("/api/login", { body: { nickname, password } }));
    await refreshSession();
  }
  return (
    <Page width="narrow" title={intl.formatMessage({ id: "login.title", defaultMessage: "Log in" })}>
      {params.has("closed") && (
        <Banner tone="good">
          <FormattedMessage id="login.closed" defaultMessage="Your account is closed." />
        </Banner>
      )}
      <div className="panel">
        <Form onSubmit={logIn}>
          <NicknameField value={nickname} onChange={setNickname} autoFocus />
          <PasswordField
            name="password"
            label={<FormattedMessage id="people.password" defaultMessage="Password" />}
            description={
              <FormattedMessage
                id="login.noPassword"
                defaultMessage="Forgot it, or never set one? Ask the host for a sign-in link."
              />
            }
            autoComplete="current-password"
            required
            value={password}
            onChange={setPassword}
          />
          <SubmitButton>
            <FormattedMessage id="login.submit" defaultMessage="Log in" />
          </SubmitButton>
        </Form>
      </div>
      {session.open ? (
        <LinkButton href={`/join?${new URLSearchParams({ next })}`} size="large">
          <FormattedMessage id="login.join" defaultMessage="New here? Join the room" />
        </LinkButton>
      ) : (
        <p className="soft small aside">
          <FormattedMessage id="login.byInvitation" defaultMessage="New here? Ask the host for an invitation link." />
        </p>
      )}
    </Page>
  );
}
