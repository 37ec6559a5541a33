import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import type { MemberPage } from "../generated/http";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { Standing } from "../people/Standing";
import { useChips } from "../people/useChips";
import { EmptyState, Icon, IconButton, TextField } from "../ui";
import { StaffPage } from "./StaffPage";

export default function Members() {
  return (
    <StaffPage>
      <MemberList />
    </StaffPage>
  );
}

function MemberList() {
  const chips = useChips();
  const [query, setQuery] = useState({ search: "", page: 0 });
  const found = useQuery({
    queryKey: ["staff", "members", query],
    queryFn: () => answer(api.GET("/api/members", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <TextField
        name="search"
        type="search"
        maxLength={100}
        label={<FormattedMessage id="members.search" defaultMessage="Search by nickname" />}
        value={query.search}
        onChange={(search) => setQuery({ search, page: 0 })}
      />
      <Loaded query={found}>
        {(page) =>
          page.total === 0 ? (
            <EmptyState title={<FormattedMessage id="members.none" defaultMessage="Nobody matches" />}>
              <FormattedMessage id="members.noneHint" defaultMessage="Try a shorter part of the nickname." />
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
                      </span>
                      <span className="row">
                        <Figure value={member.balance} currency={chips} />
                        <Icon name="forward" />
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              <Pager found={page} page={query.page} onTurn={(page) => setQuery({ ...query, page })} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Pager({ found, page, onTurn }: { found: MemberPage; page: number; onTurn: (page: number) => void }) {
  const intl = useIntl();
  const { total, page_size: size } = found;
  const last = Math.min((page + 1) * size, total);
  if (total <= size) return null;
  return (
    <div className="row spread">
      <IconButton
        variant="plain"
        icon="back"
        label={intl.formatMessage({ id: "members.previous", defaultMessage: "Previous page" })}
        isDisabled={page === 0}
        onPress={() => onTurn(page - 1)}
      />
      <p className="soft small figure" role="status">
        <FormattedMessage
          id="members.range"
          defaultMessage="{first, number}–{last, number} of {total, number}"
          values={{ first: page * size + 1, last, total }}
        />
      </p>
      <IconButton
        variant="plain"
        icon="forward"
        label={intl.formatMessage({ id: "members.next", defaultMessage: "Next page" })}
        isDisabled={last === total}
        onPress={() => onTurn(page + 1)}
      />
    </div>
  );
}
