import type { IntlShape } from "react-intl";

export function currencyName(intl: IntlShape, { code }: { code: string }): string {
  return intl.formatMessage(
    {
      id: "lobby.currency",
      defaultMessage: "{code, select, chips {Room chips} practice {Practice chips} other {{code}}}",
    },
    { code },
  );
}
