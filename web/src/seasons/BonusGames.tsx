import { FormattedMessage, useIntl } from "react-intl";

/** Where a campaign's tickets are good (A7). */
export function BonusGames({ kind, games = [] }: { kind: string; games?: string[] }) {
  const names = useIntl().formatList(games, { type: "disjunction" });
  return (
    <FormattedMessage
      id="bonus.games"
      defaultMessage="{count, plural, =0 {Good for any {kind, select, twister {Twister} tournament {tournament} other {table that takes Free Blinds}}} other {Good only for {names}}}, at this price{kind, select, twister { or less} other {}}."
      values={{ kind, names, count: games.length }}
    />
  );
}
