import { FormattedMessage, useIntl } from "react-intl";
import type { Me } from "../generated/http";
import { Badge } from "../ui";
import { BotBadge } from "./BotBadge";
import { roleNames } from "./roles";

/** A member's role and groups, and staff's mute. */
export function Standing({ member }: { member: Pick<Me, "id" | "role" | "groups" | "chat_muted"> }) {
  return (
    <span className="row">
      <Badge tone={member.role === "player" ? "plain" : "accent"}>
        {useIntl().formatMessage(roleNames[member.role])}
      </Badge>
      <BotBadge player={member.id} />
      {member.groups.map((group) => (
        <Badge key={group} tone="good">
          {group}
        </Badge>
      ))}
      {member.chat_muted && (
        <Badge tone="bad">
          <FormattedMessage id="people.muted" defaultMessage="Muted in chat" />
        </Badge>
      )}
    </span>
  );
}
