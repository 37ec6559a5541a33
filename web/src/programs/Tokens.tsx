import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import type { ApiToken } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { useAction } from "../people/useAction";
import { change } from "../staff/desk";
import { StaffPage } from "../staff/StaffPage";
import { Badge, Button, EmptyState, LinkButton, toast } from "../ui";
import { LastUse } from "./LastUse";
import { NewToken } from "./NewToken";
import { scopeNames } from "./scopes";
import "./programs.css";

export default function Tokens() {
  return (
    <StaffPage>
      <TokenList />
    </StaffPage>
  );
}

function TokenList() {
  const [making, setMaking] = useState(false);
  const listed = useQuery({ queryKey: ["staff", "tokens"], queryFn: () => answer(api.GET("/api/tokens")) });
  return (
    <>
      <p className="soft">
        <FormattedMessage
          id="tokens.about"
          defaultMessage="A token lets a script do your work as staff, within its scopes. It cannot play for you or see your cards. A new password revokes all of yours."
        />
      </p>
      <div className="row">
        <Button variant="primary" icon="plus" onPress={() => setMaking(true)}>
          <FormattedMessage id="tokens.new" defaultMessage="New token" />
        </Button>
        <LinkButton href="/api-docs">
          <FormattedMessage id="reference.title" defaultMessage="API reference" />
        </LinkButton>
      </div>
      <Loaded query={listed}>
        {(tokens) =>
          tokens.length === 0 ? (
            <EmptyState title={<FormattedMessage id="tokens.none" defaultMessage="No tokens" />}>
              <FormattedMessage id="tokens.noneHint" defaultMessage="Make one for each script that uses the room." />
            </EmptyState>
          ) : (
            <ul className="rows">
              {tokens.map((token) => (
                <TokenRow key={token.id} token={token} now={listed.dataUpdatedAt} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {making && <NewToken onClose={() => setMaking(false)} />}
    </>
  );
}

function TokenRow({ token, now }: { token: ApiToken; now: number }) {
  const intl = useIntl();
  const { id, name, maker, scopes, expires_at: until } = token;
  const revoke = useAction(async () => {
    await change(answer(api.DELETE("/api/tokens/{id}", { params: { path: { id } } })));
    toast(intl.formatMessage({ id: "tokens.revoked", defaultMessage: "Revoked. It has stopped working." }));
  });
  const expired = until !== null && until <= now;
  return (
    <li className="row spread errand">
      <div className="program">
        <p className="row">
          <strong>{name}</strong>
          {token.read_only && (
            <Badge tone="good">
              <FormattedMessage id="tokens.readOnly" defaultMessage="Read-only" />
            </Badge>
          )}
          {expired && (
            <Badge tone="bad">
              <FormattedMessage id="tokens.expired" defaultMessage="Expired" />
            </Badge>
          )}
        </p>
        <p className="small">
          {scopes.map((scope) => intl.formatMessage(scopeNames[scope])).join(" · ") || (
            <FormattedMessage id="tokens.noScopes" defaultMessage="The lobby and standings only" />
          )}
        </p>
        <p className="soft small">
          <FormattedMessage
            id="tokens.terms"
            defaultMessage="Made by {maker} · {use}{ends, select, true { · Until {until, date, medium}} other {}}"
            values={{ maker, use: <LastUse at={token.used_at} />, ends: String(until !== null), until: until ?? 0 }}
          />
        </p>
      </div>
      <Button
        variant="danger"
        aria-label={intl.formatMessage({ id: "tokens.revokeOne", defaultMessage: "Revoke: {name}" }, { name })}
        isPending={revoke.isPending}
        onPress={() => revoke.mutate()}
      >
        <FormattedMessage id="invitations.revoke" defaultMessage="Revoke" />
      </Button>
    </li>
  );
}
