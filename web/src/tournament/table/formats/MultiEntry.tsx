import { useIntl, type IntlShape } from "react-intl";
import { toast } from "../../../ui";
import { useTournamentTable, type Contest } from "../context";
import { useChange } from "../useChange";

/** F4. The entry's number comes first, since a tab cuts a long name short. */
export function paneName(intl: IntlShape, { billing: { settings }, own, entry }: Contest): string {
  if (settings.entries_at_once === 1 || own.entries.length < 2 || !entry) return settings.name;
  return intl.formatMessage(
    { id: "multiEntry.pane", defaultMessage: "Entry {number} · {name}" },
    { number: own.entries.indexOf(entry) + 1, name: settings.name },
  );
}

/** Speaks in the pane that gets the chips. */
export function MergeTidings() {
  const intl = useIntl();
  const { feed, own, entry } = useTournamentTable();
  useChange(own.entries.filter(({ merged }) => merged).length, () => {
    const alone = own.entries.filter(({ status }) => status === "playing").length === 1;
    if (entry?.status !== "playing" || !(alone || entry.chips_coming > 0)) return;
    const text = intl.formatMessage(
      {
        id: "multiEntry.merged",
        defaultMessage: "Two of your entries have merged. Entry {number} plays on with the chips of both.",
      },
      { number: own.entries.indexOf(entry) + 1 },
    );
    toast(text);
    feed.announce(text);
  });
  return null;
}
