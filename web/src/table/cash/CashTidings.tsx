import { useIntl } from "react-intl";
import { useFormatAmount } from "../../money/Figure";
import { toast } from "../../ui";
import { useHappenings, useTable } from "../context";
import { useNarration } from "../talk/narration";

export function CashTidings({ onLeft }: { onLeft: () => void }) {
  const intl = useIntl();
  const { currency } = useTable();
  const format = useFormatAmount(currency);
  const narrate = useNarration("spoken");
  useHappenings((entries) => {
    for (const entry of entries) {
      const { event } = entry;
      if (event.type === "proposal-lapsed") toast(String(narrate(entry)));
      if (event.type === "top-up-failed")
        toast(
          intl.formatMessage({
            id: "alert.topUp",
            defaultMessage: "Your wallet or your limits did not allow a top-up, so top-ups are off.",
          }),
          "bad",
        );
      if (event.type !== "stood-up") continue;
      toast(
        intl.formatMessage(
          {
            id: "alert.stoodUp",
            defaultMessage:
              "{why, select, left {You left the table} closed {The table closed} removed {The host removed you from the table} tournament {The tournament is starting} stopped {A limit or restriction on your account ended your play} other {You were away too long}}{free, select, true {} other {, and {amount} went back to your wallet}}.",
          },
          { why: event.why.replace("table-", ""), amount: format(event.amount), free: String(currency.free) },
        ),
      );
      if (event.why !== "away-too-long" && event.why !== "tournament") onLeft();
    }
  });
  return null;
}
