import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { Loaded } from "../people/Loaded";
import { StaffPage } from "../staff/StaffPage";
import { Button, EmptyState, TextField } from "../ui";
import { useSettled } from "../ui/useSettled";
import { Action } from "./Action";
import "./staffLog.css";

export default function StaffLog() {
  return (
    <StaffPage>
      <Log />
    </StaffPage>
  );
}

function Log() {
  const [typed, setTyped] = useState("");
  /** Where each page after the first starts, up to the one on show. */
  const [starts, setStarts] = useState<number[]>([]);
  const query = { search: useSettled(typed, 250) ?? "", before: starts.at(-1) };
  const found = useQuery({
    queryKey: ["staff", "log", query],
    queryFn: () => answer(api.GET("/api/staff-log", { params: { query } })),
    placeholderData: keepPreviousData,
    refetchOnMount: "always",
  });
  function turn(to: number[]) {
    setStarts(to);
    window.scrollTo(0, 0);
  }
  return (
    <>
      <div className="staff-log-tools">
        <TextField
          name="search"
          type="search"
          maxLength={200}
          label={<FormattedMessage id="staffLog.search" defaultMessage="Search by name, action, game or reason" />}
          value={typed}
          onChange={(search) => {
            setTyped(search);
            setStarts([]);
          }}
        />
        <a className="button plain regular" href={`/api/staff-log.csv?search=${encodeURIComponent(typed)}`} download>
          <FormattedMessage id="staffLog.download" defaultMessage="Download CSV" />
        </a>
      </div>
      <Loaded query={found}>
        {({ actions, older }) =>
          actions.length === 0 ? (
            <Nothing searched={query.search.trim() !== ""} />
          ) : (
            <>
              <ul className="rows staff-log">
                {actions.map((action) => (
                  <Action key={action.id} action={action} />
                ))}
              </ul>
              {(older !== null || starts.length > 0) && (
                <div className="row spread">
                  <Button isDisabled={starts.length === 0} onPress={() => turn(starts.slice(0, -1))}>
                    <FormattedMessage id="staffLog.newer" defaultMessage="Newer" />
                  </Button>
                  <Button
                    isDisabled={older === null}
                    isPending={found.isPlaceholderData}
                    onPress={() => older !== null && turn([...starts, older])}
                  >
                    <FormattedMessage id="staffLog.older" defaultMessage="Older" />
                  </Button>
                </div>
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Nothing({ searched }: { searched: boolean }) {
  return searched ? (
    <EmptyState title={<FormattedMessage id="staffLog.noMatch" defaultMessage="Nothing matches" />}>
      <FormattedMessage id="staffLog.fewerWords" defaultMessage="Try fewer words." />
    </EmptyState>
  ) : (
    <EmptyState title={<FormattedMessage id="staffLog.none" defaultMessage="Nothing yet" />}>
      <FormattedMessage
        id="staffLog.noneHint"
        defaultMessage="Open a table or invite a guest, and it shows here, as does all that staff do."
      />
    </EmptyState>
  );
}
