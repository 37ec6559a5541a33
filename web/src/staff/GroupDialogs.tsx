import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedList, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import "../books/refusals";
import type { Group } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Pager } from "../tournament/Pager";
import { Banner, Checkbox, Dialog, Form, SubmitButton, TextField } from "../ui";
import { change } from "./desk";

/** Adds a group, or renames the one that it is given. */
export function GroupNameDialog({ name, onClose }: { name?: string; onClose: () => void }) {
  const intl = useIntl();
  const [typed, setTyped] = useState(name ?? "");
  async function save() {
    await change(
      name
        ? answer(api.PATCH("/api/groups", { body: { name, new_name: typed } }))
        : answer(api.POST("/api/groups", { body: { name: typed } })),
    );
    onClose();
  }
  const title = name
    ? intl.formatMessage({ id: "groups.renameOne", defaultMessage: "Rename {name}" }, { name })
    : intl.formatMessage({ id: "groups.add", defaultMessage: "Add a group" });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          name={name ? "new_name" : "name"}
          label={<FormattedMessage id="groups.name" defaultMessage="Name" />}
          description={
            name && (
              <FormattedMessage
                id="groups.renameHint"
                defaultMessage="Games that were opened under the old name go on admitting the group."
              />
            )
          }
          required
          autoFocus
          maxLength={40}
          value={typed}
          onChange={setTyped}
        />
        <SubmitButton>
          <FormattedMessage id="people.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

interface Props {
  group: Group;
  onClose: () => void;
}

function LockOut({ group }: Pick<Props, "group">) {
  if (group.games.length === 0) return null;
  return (
    <Banner tone="accent">
      <FormattedMessage
        id="groups.lockOut"
        defaultMessage="Those who leave this group lose their way into {games}, unless another group admits them. Anyone seated or registered keeps their place."
        values={{ games: <FormattedList value={group.games.map(({ name }) => name)} /> }}
      />
    </Banner>
  );
}

export function GroupMembersDialog({ group, onClose }: Props) {
  const owner = useMe().permissions.includes("run-room");
  const [query, setQuery] = useState({ search: "", page: 0 });
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const found = useQuery({
    queryKey: ["staff", "members", query],
    queryFn: () => answer(api.GET("/api/members", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const those = (ticked: boolean) => Object.keys(ticks).filter((id) => ticks[id] === ticked);
  async function save() {
    await change(
      answer(api.PATCH("/api/groups", { body: { name: group.name, add: those(true), drop: those(false) } })),
    );
    onClose();
  }
  return (
    <Dialog title={group.name} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          name="search"
          type="search"
          maxLength={100}
          label={<FormattedMessage id="members.search" defaultMessage="Search by nickname" />}
          value={query.search}
          onChange={(search) => setQuery({ search, page: 0 })}
        />
        <Loaded query={found}>
          {({ members, total, page_size: size }) => (
            <>
              <div className="group-ticks">
                {members.map(({ id, nickname, role, groups }) => (
                  <Checkbox
                    key={id}
                    name={id}
                    label={nickname}
                    disabled={role === "owner" && !owner}
                    value={ticks[id] ?? groups.includes(group.name)}
                    onChange={(ticked) => setTicks({ ...ticks, [id]: ticked })}
                  />
                ))}
              </div>
              <Pager
                total={total}
                size={size}
                offset={query.page * size}
                onTurn={(offset) => setQuery({ ...query, page: offset / size })}
              />
            </>
          )}
        </Loaded>
        <div className="dialog-foot">
          {those(false).length > 0 && <LockOut group={group} />}
          <SubmitButton>
            <FormattedMessage id="people.save" defaultMessage="Save" />
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}

export function RemoveGroupDialog({ group, onClose }: Props) {
  const { name, members, games } = group;
  const title = useIntl().formatMessage({ id: "groups.removeOne", defaultMessage: "Remove {name}" }, { name });
  async function remove() {
    await change(answer(api.POST("/api/groups/removals", { body: { name, anyway: games.length > 0 } })));
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={remove}>
        <p className="soft">
          <FormattedMessage
            id="groups.removeHint"
            defaultMessage="{members, plural, =0 {Nobody is in it.} one {Its member stays in the room.} other {Its # members stay in the room.}} Seasons, missions and past tournaments that are only for this group will be hidden from players."
            values={{ members }}
          />
        </p>
        <LockOut group={group} />
        <SubmitButton variant="danger">{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
