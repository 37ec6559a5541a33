import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { MemberRow } from "../generated/http";
import { NicknameField } from "../people/fields";
import { roleNames, type Role } from "../people/roles";
import { Checkbox, Dialog, Form, SelectField, SubmitButton, TextField } from "../ui";
import { change } from "./desk";

const powers: Record<Role, MessageDescriptor> = defineMessages({
  player: { id: "role.playerHint", defaultMessage: "Plays and chats." },
  dealer: { id: "role.dealerHint", defaultMessage: "Sees the live floor, and enters its hands." },
  cashier: { id: "role.cashierHint", defaultMessage: "Credits and debits wallets, and answers requests for chips." },
  floor: { id: "role.floorHint", defaultMessage: "Runs tables, invites guests, and looks after members." },
  owner: { id: "role.ownerHint", defaultMessage: "Can do everything, including changing your role." },
});

export function EditMemberDialog({ member, onClose }: { member: MemberRow; onClose: () => void }) {
  const intl = useIntl();
  const me = useMe();
  // Only what is touched is sent, so that nobody else's change is undone.
  const [nickname, setNickname] = useState<string>();
  const [role, setRole] = useState<Role>();
  const [groups, setGroups] = useState<string>();
  const [muted, setMuted] = useState<boolean>();
  const known = useQuery({ queryKey: ["staff", "groups"], queryFn: () => answer(api.GET("/api/groups")) }).data ?? [];

  async function save() {
    const body = { nickname, role, groups: groups?.split(/[,;，、]/), chat_muted: muted };
    await change(answer(api.PATCH("/api/members/{player}", { params: { path: { player: member.id } }, body })));
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="member.edit" defaultMessage="Edit member" />} onClose={onClose}>
      <Form onSubmit={save}>
        <NicknameField autoComplete="off" value={nickname ?? member.nickname} onChange={setNickname} />
        {me.permissions.includes("run-room") && member.id !== me.id && (
          <SelectField
            name="role"
            label={<FormattedMessage id="member.role" defaultMessage="Role" />}
            description={intl.formatMessage(powers[role ?? member.role])}
            options={Object.entries(roleNames).map(([value, name]) => ({
              value: value as Role,
              label: intl.formatMessage(name),
            }))}
            value={role ?? member.role}
            onChange={setRole}
          />
        )}
        <TextField
          name="groups"
          label={<FormattedMessage id="member.groups" defaultMessage="Groups" />}
          description={
            <FormattedMessage
              id="member.groupsHint"
              defaultMessage="Names with commas between them. A table can be open to chosen groups.{count, plural, =0 {} other { In use: {known}.}}"
              values={{ count: known.length, known: known.join(", ") }}
            />
          }
          value={groups ?? member.groups.join(", ")}
          onChange={setGroups}
        />
        <Checkbox
          name="chat_muted"
          label={<FormattedMessage id="people.muted" defaultMessage="Muted in chat" />}
          value={muted ?? member.chat_muted}
          onChange={setMuted}
        />
        <SubmitButton>
          <FormattedMessage id="people.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
