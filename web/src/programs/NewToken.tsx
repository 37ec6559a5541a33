import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Permission } from "../generated/http";
import { addRefusals } from "../refusals/useRefusalText";
import { change } from "../staff/desk";
import { Checkbox, Dialog, FieldGroup, Form, SelectField, SubmitButton, TextField } from "../ui";
import { scopeNames } from "./scopes";
import { ShownOnce } from "./ShownOnce";

addRefusals(
  defineMessages({
    "token-name-taken": { id: "refusal.tokenNameTaken", defaultMessage: "You have a token of that name already." },
    "too-many-tokens": {
      id: "refusal.tooManyTokens",
      defaultMessage: "You have {most} tokens already. Revoke one that nothing uses.",
    },
    "scope-beyond-role": { id: "refusal.scopeBeyondRole", defaultMessage: "Your role does not allow all of these." },
  }),
);

const FOR_EVER = 0;

export function NewToken({ onClose }: { onClose: () => void }) {
  const intl = useIntl();
  const { permissions } = useMe();
  const [name, setName] = useState("");
  const [scopes, setScopes] = useState<Permission[]>([]);
  const [readOnly, setReadOnly] = useState(true);
  const [days, setDays] = useState(90);
  const [token, setToken] = useState<string>();
  const lives = [7, 30, 90, 365, FOR_EVER].map((value) => ({
    value,
    label: intl.formatMessage(
      { id: "tokens.life", defaultMessage: "{days, plural, =0 {Until revoked} other {# days}}" },
      { days: value },
    ),
  }));

  async function make() {
    const body = { name, scopes, read_only: readOnly, days: days === FOR_EVER ? null : days };
    setToken((await change(answer(api.POST("/api/tokens", { body })))).token);
  }
  return (
    <Dialog title={<FormattedMessage id="tokens.new" defaultMessage="New token" />} onClose={onClose}>
      {token ? (
        <ShownOnce token={token} />
      ) : (
        <Form onSubmit={make}>
          <TextField
            name="name"
            required
            maxLength={40}
            label={<FormattedMessage id="tokens.name" defaultMessage="What is it for?" />}
            value={name}
            onChange={setName}
          />
          <FieldGroup
            name="scopes"
            label={<FormattedMessage id="tokens.scopes" defaultMessage="Scopes" />}
            description={
              <FormattedMessage id="tokens.scopesHint" defaultMessage="Any token can read the lobby and standings." />
            }
          >
            {(Object.keys(scopeNames) as Permission[])
              .filter((scope) => permissions.includes(scope))
              .map((scope) => (
                <Checkbox
                  key={scope}
                  name={scope}
                  label={
                    <>
                      {intl.formatMessage(scopeNames[scope])} <code className="soft small figure">{scope}</code>
                    </>
                  }
                  value={scopes.includes(scope)}
                  onChange={(on) => setScopes(on ? [...scopes, scope] : scopes.filter((other) => other !== scope))}
                />
              ))}
          </FieldGroup>
          <div className="columns">
            <SelectField
              name="read_only"
              label={<FormattedMessage id="tokens.may" defaultMessage="It may" />}
              options={[
                { value: "read", label: intl.formatMessage({ id: "tokens.reads", defaultMessage: "Only read" }) },
                {
                  value: "change",
                  label: intl.formatMessage({ id: "tokens.changes", defaultMessage: "Read and change" }),
                },
              ]}
              value={readOnly ? "read" : "change"}
              onChange={(value) => setReadOnly(value === "read")}
            />
            <SelectField
              name="days"
              label={<FormattedMessage id="invite.lasts" defaultMessage="Works for" />}
              options={lives}
              value={days}
              onChange={setDays}
            />
          </div>
          <SubmitButton>
            <FormattedMessage id="tokens.make" defaultMessage="Make token" />
          </SubmitButton>
        </Form>
      )}
    </Dialog>
  );
}
