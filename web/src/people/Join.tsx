import { skipToken, useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Redirect, useLocation, useParams, useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import { refreshSession, useSession } from "../api/session";
import type { Joined } from "../generated/http";
import { Refusal } from "../refusals/refusal";
import { Banner, Checkbox, Dialog, Form, LinkButton, Loading, Page, SubmitButton } from "../ui";
import { DeadLink } from "./DeadLink";
import { RoomDocument } from "./RoomDocument";
import { NicknameField } from "./fields";
import { nextPath } from "./nextPath";
import "./people.css";
import { Waiting } from "./Waiting";

const InvitedTo = lazy(() => import("../tournament/InvitedTo"));

export default function Join() {
  const { token } = useParams<{ token?: string }>();
  const { me, waiting } = useSession();
  const [joined, setJoined] = useState<Joined>();
  const [waited, setWaited] = useState(false);
  if (waiting && !waited) setWaited(true);
  if (me) return joined ? <Onward joined={joined} /> : <Follow token={token} />;
  if (waiting) return <Waiting nickname={waiting.nickname} />;
  if (waited) return <TurnedAway />;
  return <JoinForm token={token} onJoin={setJoined} />;
}

function TurnedAway() {
  return (
    <Page
      width="narrow"
      title={useIntl().formatMessage({ id: "join.turnedAway", defaultMessage: "You were not let in" })}
      description={
        <FormattedMessage
          id="join.turnedAwayHint"
          defaultMessage="If that is a mistake, tell the host your nickname and open the invitation again."
        />
      }
    />
  );
}

function Onward({ joined: { game, tournament } }: { joined: Joined }) {
  const next = nextPath(useSearchParams()[0]);
  return <Redirect to={game ? `/${tournament ? "tournament" : "table"}/${game}` : next} replace />;
}

/** A member who opens an invitation goes straight to its table. */
function Follow({ token }: { token?: string }) {
  const { data, error } = useQuery({
    queryKey: ["follow", token],
    queryFn: () => answer(api.POST("/api/join", { body: { token, nickname: "", accept_terms: false } })),
    gcTime: 0,
  });
  if (data) return <Onward joined={data} />;
  return error ? <DeadLink error={error} /> : <Loading />;
}

function JoinForm({ token, onJoin }: { token?: string; onJoin: (joined: Joined) => void }) {
  const intl = useIntl();
  const session = useSession();
  const [here] = useLocation();
  const [nickname, setNickname] = useState("");
  const [accepted, setAccepted] = useState(false);
  const [reading, setReading] = useState(false);
  // The form shows at once; the invitation is checked while the guest types.
  const { data: invitation, error } = useQuery({
    queryKey: ["invitation", token],
    queryFn: token ? () => answer(api.POST("/api/join/preview", { body: { token } })) : skipToken,
  });
  if (error) return <DeadLink error={error} />;
  if (!token && !session.open) return <DeadLink error={new Refusal("invitation-needed")} />;

  async function join() {
    const body = { token, nickname, accept_terms: accepted, terms_version: session.terms_version };
    try {
      onJoin(await answer(api.POST("/api/join", { body })));
    } catch (error) {
      void refreshSession(); // the terms may have changed
      throw error;
    }
    await refreshSession();
  }
  const termsLink = (text: ReactNode) => (
    <a
      href="/terms"
      onClick={(event) => {
        event.preventDefault();
        setReading(true);
      }}
    >
      {text}
    </a>
  );
  return (
    <Page
      width="narrow"
      title={intl.formatMessage({ id: "join.title", defaultMessage: "Join {room}" }, { room: session.room_name })}
      description={<FormattedMessage id="join.description" defaultMessage="A nickname is all that you need." />}
    >
      <Suspense>{invitation?.tournament && <InvitedTo tournament={invitation.tournament} />}</Suspense>
      <div className="panel">
        <Form onSubmit={join}>
          <NicknameField value={nickname} onChange={setNickname} autoFocus />
          <Checkbox
            name="accept_terms"
            label={
              <FormattedMessage id="join.accept" defaultMessage="I accept the <a>terms</a>" values={{ a: termsLink }} />
            }
            value={accepted}
            onChange={setAccepted}
          />
          <SubmitButton>
            <FormattedMessage id="join.submit" defaultMessage="Join" />
          </SubmitButton>
        </Form>
      </div>
      <LinkButton variant="quiet" href={`/login?${new URLSearchParams({ next: here })}`}>
        <FormattedMessage id="join.logIn" defaultMessage="Been here before? Log in" />
      </LinkButton>
      {invitation?.needs_approval && (
        <Banner>
          <FormattedMessage
            id="join.needsApproval"
            defaultMessage="{host} lets each guest in by hand."
            values={{ host: invitation.host }}
          />
        </Banner>
      )}
      {reading && (
        <Dialog title={<FormattedMessage id="terms.title" defaultMessage="Terms" />} onClose={() => setReading(false)}>
          <RoomDocument name="terms" />
        </Dialog>
      )}
    </Page>
  );
}
