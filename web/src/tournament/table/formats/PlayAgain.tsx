import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { FormattedMessage } from "react-intl";
import { useMe } from "../../../api/session";
import { listingFor } from "../../../lobby/listing";
import { EnterButton } from "../../Enter";
import { entryPath } from "../../paths";
import type { Contest } from "../context";
import { leaveFor } from "../ResultCard";

/** Enters the lobby's open Twister or Sit & Go with the same settings, and goes on to it. */
export function PlayAgain({ contest }: { contest: Contest }) {
  const { settings } = contest.billing;
  const lobby = useQuery(listingFor(useMe().id)).data;
  const same = JSON.stringify(settings);
  const open = lobby?.tournaments.find(
    (row) => row.phase === "registering" && !lobby.entered[row.id] && JSON.stringify(row.settings) === same,
  )?.id;
  // The viewer's own entry may fill it, and then another is open.
  const [offered, setOffered] = useState(open);
  const entry = offered === undefined ? undefined : lobby?.entered[offered]?.[0];
  if (entry === undefined && open && open !== offered) setOffered(open);
  const goOn = useEffectEvent(() => offered && entry !== undefined && leaveFor(contest, entryPath(offered, entry)));
  useEffect(() => void goOn(), [entry]);
  if (!open || entry !== undefined) return null;
  return (
    <div className="columns play-again">
      <strong>
        <FormattedMessage id="finish.again" defaultMessage="Play again?" />
      </strong>
      <EnterButton game={open} settings={settings} verb="play" />
    </div>
  );
}
