import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { FormattedMessage } from "react-intl";
import { useMe } from "../api/session";
import { listingFor } from "../lobby/listing";
import { connection } from "../socket/connection";
import { deskPath } from "../tournament/paths";
import { LinkButton } from "../ui";

/** The ways to the desks of live tournaments that are not over. */
export function Desks() {
  const lobby = useQuery(listingFor(useMe().id)).data;
  useEffect(() => {
    connection.watchLobby(true);
    return () => connection.watchLobby(false);
  }, []);
  const live = lobby?.tournaments.filter(
    ({ settings, phase }) => settings.live && phase !== "finished" && phase !== "cancelled",
  );
  if (!live?.length) return null;
  return (
    <div className="row">
      <span className="soft small">
        <FormattedMessage id="floor.desks" defaultMessage="Tournament desks" />
      </span>
      {live.map(({ id, name }) => (
        <LinkButton key={id} href={deskPath(id)}>
          <bdi>{name}</bdi>
        </LinkButton>
      ))}
    </div>
  );
}
