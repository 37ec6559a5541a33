import { useIntl } from "react-intl";
import { useCurrencyName } from "../money/currencies";

/** What a table is played for, which unlike a cashier's currency may be practice chips. */
export function usePlayedFor(): (code: string) => string {
  const intl = useIntl();
  const name = useCurrencyName();
  return (code) =>
    code === "practice"
      ? intl.formatMessage({ id: "lobby.practiceChips", defaultMessage: "Practice chips" })
      : name(code);
}
