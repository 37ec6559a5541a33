import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useParams } from "wouter";
import { answer, api } from "../api/client";
import { useSession } from "../api/session";
import { Banner, Form, Loading, Page, SubmitButton } from "../ui";
import { DeadLink } from "./DeadLink";
import { NewPasswordField } from "./fields";
import { markLinkSeen } from "./LinkNotice";

/** A one-time link (A2). It takes a press, so that a chat app's preview does not use it up. */
export default function SignIn() {
  const intl = useIntl();
  const { me } = useSession();
  const { token } = useParams<{ token: string }>();
  const [password, setPassword] = useState("");
  const { data: link, error } = useQuery({
    queryKey: ["link", token],
    queryFn: () => answer(api.POST("/api/sign-in/preview", { body: { token } })),
    staleTime: "static",
  });
  if (!link) return error ? <DeadLink error={error} /> : <Loading />;

  const asksPassword = link.purpose === "password";
  async function signIn() {
    await answer(api.POST("/api/sign-in", { body: { token, password: asksPassword ? password : null } }));
    const signedIn = (await answer(api.GET("/api/session"))).me;
    if (signedIn) markLinkSeen(signedIn);
    // A fresh page keeps nothing of whoever was signed in before.
    location.replace("/");
  }
  return (
    <Page
      width="narrow"
      title={intl.formatMessage(
        { id: "signIn.title", defaultMessage: "Welcome back, {nickname}" },
        { nickname: link.nickname },
      )}
      description={
        asksPassword ? (
          <FormattedMessage
            id="signIn.passwordHint"
            defaultMessage="Choose a new password. Your other devices will be signed out."
          />
        ) : (
          <FormattedMessage id="signIn.hint" defaultMessage="This link signs you in on this device, and works once." />
        )
      }
    >
      <Form onSubmit={signIn}>
        {me && me.nickname !== link.nickname && (
          <Banner tone="accent">
            <FormattedMessage
              id="signIn.replaces"
              defaultMessage="This will log {nickname} out of this device."
              values={{ nickname: me.nickname }}
            />
          </Banner>
        )}
        {asksPassword && <NewPasswordField value={password} onChange={setPassword} autoFocus />}
        <SubmitButton>
          <FormattedMessage id="signIn.submit" defaultMessage="Sign in" />
        </SubmitButton>
      </Form>
    </Page>
  );
}
