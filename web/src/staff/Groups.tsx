import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedList, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Group } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Button, EmptyState, LinkButton } from "../ui";
import { GroupMembersDialog, GroupNameDialog, RemoveGroupDialog } from "./GroupDialogs";
import { StaffPage } from "./StaffPage";

type Task = "name" | "members" | "remove";

export default function Groups() {
  return (
    <StaffPage>
      <GroupList />
    </StaffPage>
  );
}

function GroupList() {
  const mayChange = useMe().permissions.includes("moderate");
  const groups = useQuery({
    queryKey: ["staff", "groups", "details"],
    queryFn: () => answer(api.GET("/api/groups/details")),
  });
  const [dialog, setDialog] = useState<{ task: Task; name?: string }>();
  const close = () => setDialog(undefined);
  const group = groups.data?.find(({ name }) => name === dialog?.name);
  return (
    <>
      <div className="row spread">
        <p className="soft small">
          <FormattedMessage
            id="groups.purpose"
            defaultMessage="A table, tournament or season can be open to chosen groups only."
          />
        </p>
        {mayChange && (
          <Button icon="plus" variant="primary" onPress={() => setDialog({ task: "name" })}>
            <FormattedMessage id="groups.add" defaultMessage="Add a group" />
          </Button>
        )}
      </div>
      <Loaded query={groups}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState title={<FormattedMessage id="groups.none" defaultMessage="No groups yet" />}>
              <FormattedMessage
                id="groups.noneHint"
                defaultMessage="Add one, such as “Friday regulars”, and choose who is in it."
              />
            </EmptyState>
          ) : (
            <ul className="rows">
              {all.map((one) => (
                <Row key={one.name} group={one} onTask={mayChange && ((task) => setDialog({ task, name: one.name }))} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {dialog?.task === "name" && <GroupNameDialog name={dialog.name} onClose={close} />}
      {dialog?.task === "members" && group && <GroupMembersDialog group={group} onClose={close} />}
      {dialog?.task === "remove" && group && <RemoveGroupDialog group={group} onClose={close} />}
    </>
  );
}

function Row({ group, onTask }: { group: Group; onTask: false | ((task: Task) => void) }) {
  const { name, members, some, games } = group;
  const more = useIntl().formatMessage(
    { id: "groups.more", defaultMessage: "{more} more" },
    { more: members - some.length },
  );
  return (
    <li className="row spread errand">
      <div>
        <h2 className="group-name">{name}</h2>
        <p className="soft small">
          {members > 0 ? (
            <FormattedList value={members > some.length ? [...some, more] : some} />
          ) : (
            <FormattedMessage id="groups.empty" defaultMessage="Nobody is in it yet." />
          )}
        </p>
        {games.length > 0 && (
          <p className="small">
            <FormattedMessage
              id="groups.games"
              defaultMessage="Admits to {games}"
              values={{ games: <FormattedList value={games.map((game) => game.name)} /> }}
            />
          </p>
        )}
      </div>
      {onTask ? (
        <div className="row">
          <Button onPress={() => onTask("members")}>
            <FormattedMessage id="groups.choose" defaultMessage="Choose members" />
          </Button>
          <Button variant="quiet" onPress={() => onTask("name")}>
            <FormattedMessage id="groups.rename" defaultMessage="Rename" />
          </Button>
          <Button variant="quiet" onPress={() => onTask("remove")}>
            <FormattedMessage id="groups.remove" defaultMessage="Remove" />
          </Button>
        </div>
      ) : (
        <LinkButton href={`/staff?${new URLSearchParams({ group: name })}`}>
          <FormattedMessage id="groups.see" defaultMessage="See members" />
        </LinkButton>
      )}
    </li>
  );
}
