import { useState } from "react";
import { FormattedList, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import { Money, useCashierCurrencies } from "../money/currencies";
import { useTickets } from "../money/useTickets";
import { Checkbox, Dialog, Form, PasswordField, SubmitButton, TextField } from "../ui";

export function CloseDialog({ onClose }: { onClose: () => void }) {
  const intl = useIntl();
  const me = useMe();
  const tickets = useTickets(me.id)?.length ?? 0;
  const left = useCashierCurrencies()
    .map(({ code }) => [code, me.wallets[code] ?? 0] as const)
    .filter(([, balance]) => balance > 0);
  // What they ticked, so that a balance that changes needs a new tick.
  const [agreed, setAgreed] = useState("");
  const [nickname, setNickname] = useState("");
  const [password, setPassword] = useState("");
  async function close() {
    await answer(api.POST("/api/me/closure", { body: { nickname, password, gives_up: Object.fromEntries(left) } }));
    location.assign("/login?closed");
  }
  const title = <FormattedMessage id="close.title" defaultMessage="Close your account" />;
  const ticked = agreed === String(left);
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="soft">
        <FormattedMessage
          id="close.effect"
          defaultMessage="This cannot be undone. Your nickname, chat and log are erased, and your hands and entries stay only as a former player’s.{tickets, plural, =0 {} one { Your ticket goes back to the house.} other { Your # tickets go back to the house.}} Download your data first if you want it."
          values={{ tickets }}
        />
      </p>
      <Form onSubmit={close}>
        {left.length > 0 && (
          <Checkbox
            name="gives_up"
            label={
              <FormattedMessage
                id="close.giveUp"
                defaultMessage="I give up my {balance}"
                values={{
                  balance: (
                    <FormattedList
                      key="balance"
                      value={left.map(([code, value]) => (
                        <Money key={code} value={value} code={code} />
                      ))}
                    />
                  ),
                }}
              />
            }
            description={
              <FormattedMessage
                id="close.cashOut"
                defaultMessage="To keep a balance, cash out with the cashier first."
              />
            }
            problem={
              ticked
                ? undefined
                : intl.formatMessage({ id: "close.tick", defaultMessage: "Tick this, or cash out first." })
            }
            value={ticked}
            onChange={(on) => setAgreed(on ? String(left) : "")}
          />
        )}
        <TextField
          name="nickname"
          label={<FormattedMessage id="close.nickname" defaultMessage="Type your nickname to confirm" />}
          required
          value={nickname}
          onChange={setNickname}
        />
        {me.has_password && (
          <PasswordField
            name="password"
            label={<FormattedMessage id="close.password" defaultMessage="Password" />}
            autoComplete="current-password"
            required
            value={password}
            onChange={setPassword}
          />
        )}
        <SubmitButton variant="danger">
          <FormattedMessage id="close.submit" defaultMessage="Close for good" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
