import { FormattedMessage } from "react-intl";
import { Badge } from "../ui";
import { isApiBot } from "./bots";

/** Nothing for a person. */
export function BotBadge({ player }: { player: string }) {
  return (
    isApiBot(player) && (
      <Badge>
        <FormattedMessage id="seat.bot" defaultMessage="Bot" />
      </Badge>
    )
  );
}
