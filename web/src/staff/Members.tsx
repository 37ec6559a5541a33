import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Link, useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import "../books/books.css";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { roleNames, type Role } from "../people/roles";
import { Standing } from "../people/Standing";
import { useChips } from "../people/useChips";
import { Pager } from "../tournament/Pager";
import { EmptyState, Icon, SelectField, TextField } from "../ui";
import { StaffPage } from "./StaffPage";
import { StopBadges } from "./StopBadges";

export default function Members() {
  return (
    <StaffPage>
      <MemberList />
    </StaffPage>
  );
}

function MemberList() {
  const chips = useChips();
  const intl = useIntl();
  const [asked] = useSearchParams();
  const [query, setQuery] = useState({
    search: "",
    page: 0,
    group: asked.get("group") ?? "",
    role: undefined as Role | undefined,
  });
  const narrow = (to: Partial<typeof query>) => setQuery({ ...query, ...to, page: 0 });
  const groups = useQuery({ queryKey: ["staff", "groups"], queryFn: () => answer(api.GET("/api/groups")) }).data ?? [];
  const any = { value: "" as const, label: intl.formatMessage({ id: "members.any", defaultMessage: "Any" }) };
  const found = useQuery({
    queryKey: ["staff", "members", query],
    queryFn: () => answer(api.GET("/api/members", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <div className="list-filters">
        <TextField
          name="search"
          type="search"
          maxLength={100}
          label={<FormattedMessage id="members.search" defaultMessage="Search by nickname" />}
          value={query.search}
          onChange={(search) => narrow({ search })}
        />
        <SelectField
          name="role"
          label={<FormattedMessage id="member.role" defaultMessage="Role" />}
          options={[
            any,
            ...Object.entries(roleNames).map(([role, name]) => ({
              value: role as Role,
              label: intl.formatMessage(name),
            })),
          ]}
          value={query.role ?? ""}
          onChange={(role) => narrow({ role: role || undefined })}
        />
        {groups.length > 0 && (
          <SelectField
            name="group"
            label={<FormattedMessage id="members.group" defaultMessage="Group" />}
            options={[any, ...groups.map((name) => ({ value: name, label: name }))]}
            value={query.group}
            onChange={(group) => narrow({ group })}
          />
        )}
      </div>
      <Loaded query={found}>
        {(page) =>
          page.total === 0 ? (
            <EmptyState title={<FormattedMessage id="members.none" defaultMessage="Nobody matches" />}>
              <FormattedMessage
                id="members.noneHint"
                defaultMessage="Try a shorter part of the nickname, or another role or group."
              />
            </EmptyState>
          ) : (
            <>
              <ul className="rows member-list">
                {page.members.map((member) => (
                  <li key={member.id}>
                    <Link href={`/staff/members/${member.id}`} className="entry">
                      <span className="row member-name">
                        <strong>{member.nickname}</strong>
                        <Standing member={member} />
                        <StopBadges member={member} />
                      </span>
                      <span className="row">
                        <Figure value={member.balance} currency={chips} />
                        <Icon name="forward" />
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              <Pager
                total={page.total}
                size={page.page_size}
                offset={query.page * page.page_size}
                onTurn={(offset) => setQuery({ ...query, page: offset / page.page_size })}
              />
            </>
          )
        }
      </Loaded>
    </>
  );
}
