import { FormattedMessage } from "react-intl";
import { useMe } from "../../api/session";
import { Checkbox } from "../../ui";
import { Store, useStore } from "../../ui/store";

const KEY = "fullring.boosts";

/** By member, as several may share a device. The room hears it with each registration. */
const wishes = new Store<Record<string, boolean>>(JSON.parse(localStorage.getItem(KEY) ?? "{}"));

/** F10: whether the member wants to be offered BOOST. */
export function useBoosts(): boolean {
  return useStore(wishes)[useMe().id] ?? true;
}

export function OfferBoosts() {
  const { id } = useMe();
  function choose(on: boolean) {
    wishes.set({ ...wishes.get(), [id]: on });
    localStorage.setItem(KEY, JSON.stringify(wishes.get()));
  }
  return (
    <Checkbox
      name="boosts"
      label={<FormattedMessage id="boosts.offer" defaultMessage="Offer me BOOST" />}
      description={
        <FormattedMessage
          id="boosts.hint"
          defaultMessage="A paid extra draw in some Twisters. This holds for those you enter from now on, on this device."
        />
      }
      value={useBoosts()}
      onChange={choose}
    />
  );
}
