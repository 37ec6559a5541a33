import { useIntl } from "react-intl";
import { lobbyRefusals } from "../lobby/refusals";
import { formatAmount, type Currency } from "../money/amount";
import { peopleRefusals } from "../people/refusals";
import { staffRefusals } from "../staff/refusals";
import { tableRefusals } from "../table/refusals";
import { commonRefusals } from "./common";
import { Refusal, type Catalogue } from "./refusal";

const catalogue: Catalogue = {
  ...commonRefusals,
  ...tableRefusals,
  ...lobbyRefusals,
  ...peopleRefusals,
  ...staffRefusals,
};

/** Turns whatever a request threw into a sentence. */
export function useRefusalText(currency?: Currency): (error: unknown) => string {
  const intl = useIntl();
  return (error) => {
    const { code, params } = error instanceof Refusal ? error : new Refusal(String(error));
    const message = catalogue[code];
    if (!message)
      return intl.formatMessage({ id: "refusal.unknown", defaultMessage: "That did not work ({code})." }, { code });
    const values: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(params)) {
      values[name] = typeof value === "number" ? value : String(value);
      if (currency && typeof value === "number") values[`${name}_amount`] = formatAmount(value, currency, intl.locale);
    }
    return intl.formatMessage(message, values);
  };
}
