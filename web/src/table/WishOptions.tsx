import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Wishes } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { Checkbox, SelectField } from "../ui";
import { useCash } from "./cash/context";
import { straddleOf } from "./games";
import { useWishes } from "./useWishes";

const runs: Record<Wishes["run_twice"], MessageDescriptor> = defineMessages({
  never: { id: "wish.never", defaultMessage: "Never" },
  ask: { id: "wish.ask", defaultMessage: "Ask me each time" },
  always: { id: "wish.always", defaultMessage: "Always" },
});

/** The viewer's answers to the side features that this table has. */
export function WishOptions() {
  const intl = useIntl();
  const { settings, currency } = useCash();
  const format = useFormatAmount(currency);
  const [wishes, wish] = useWishes();
  const straddle = straddleOf(settings);
  if (!(straddle || settings.run_twice || settings.cash_out || settings.buy_button)) return null;
  const option = (name: "cash_out" | "straddle" | "buy_button") => ({
    name,
    value: wishes[name],
    onChange: (on: boolean) => wish({ [name]: on }),
  });
  return (
    <section className="menu-section">
      <h3>
        <FormattedMessage id="wish.title" defaultMessage="Your play" />
      </h3>
      {straddle > 0 && (
        <Checkbox
          label={
            <FormattedMessage
              id="wish.straddle"
              defaultMessage="Straddle {amount} whenever I may"
              values={{ amount: format(straddle) }}
            />
          }
          {...option("straddle")}
        />
      )}
      {settings.buy_button && (
        <Checkbox
          label={
            <FormattedMessage
              id="wish.buyButton"
              defaultMessage="Buy the button for {amount} to be dealt in sooner"
              values={{ amount: format(settings.small_blind + settings.big_blind) }}
            />
          }
          {...option("buy_button")}
        />
      )}
      {settings.cash_out && (
        <Checkbox
          label={<FormattedMessage id="wish.cashOut" defaultMessage="Offer me a cash-out in an all-in" />}
          {...option("cash_out")}
        />
      )}
      {settings.run_twice && (
        <SelectField
          name="run_twice"
          label={<FormattedMessage id="wish.runTwice" defaultMessage="Run it twice" />}
          value={wishes.run_twice}
          onChange={(run_twice) => wish({ run_twice })}
          options={(Object.keys(runs) as Wishes["run_twice"][]).map((value) => ({
            value,
            label: intl.formatMessage(runs[value]),
          }))}
        />
      )}
    </section>
  );
}
