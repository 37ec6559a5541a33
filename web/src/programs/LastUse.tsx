import { FormattedMessage } from "react-intl";

export function LastUse({ at }: { at: number | null }) {
  return at === null ? (
    <FormattedMessage id="tokens.unused" defaultMessage="Never used" />
  ) : (
    <FormattedMessage
      id="tokens.used"
      defaultMessage="Last used {at, date, medium}, {at, time, short}"
      values={{ at }}
    />
  );
}
