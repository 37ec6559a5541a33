import { FormattedMessage } from "react-intl";
import { Copyable } from "../staff/SharedLink";
import { Banner } from "../ui";

export function ShownOnce({ token }: { token: string }) {
  return (
    <>
      <Banner tone="accent">
        <FormattedMessage
          id="tokens.once"
          defaultMessage="Copy it now: you will not see it again. Keep it as you would a password."
        />
      </Banner>
      <Copyable
        text={token}
        name="token"
        label={<FormattedMessage id="tokens.token" defaultMessage="Token" />}
        action={<FormattedMessage id="tokens.copy" defaultMessage="Copy token" />}
      />
    </>
  );
}
