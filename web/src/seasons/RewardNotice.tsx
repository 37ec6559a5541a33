import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession } from "../api/session";
import type { Reward } from "../generated/http";
import { useAction } from "../people/useAction";
import { IconButton } from "../ui";
import { Prize } from "./MissionWords";

/** It stays until it is closed, so a reward that came while the member was away is not missed. */
export default function RewardNotice({ first, all }: { first: Reward; all: Reward[] }) {
  const intl = useIntl();
  const through = Math.max(...all.map(({ id }) => id));
  const see = useAction(() => answer(api.POST("/api/me/rewards/seen", { body: { through } })).then(refreshSession));
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="missions.notice"
          defaultMessage="You completed {name}: {prize}.{state, select, waiting { The ticket is still to come.} other {}}{others, plural, =0 {} other { See Missions for # more.}}"
          values={{
            name: <strong>{first.mission.name}</strong>,
            prize: <Prize mission={first.mission} />,
            state: first.state,
            others: all.length - 1,
          }}
        />
      </p>
      <IconButton
        icon="close"
        size="compact"
        label={intl.formatMessage({ id: "ui.close", defaultMessage: "Close" })}
        onPress={() => see.mutate()}
      />
    </div>
  );
}
