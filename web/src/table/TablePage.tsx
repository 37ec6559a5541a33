import { Suspense } from "react";
import { useIntl } from "react-intl";
import { useLocation, useSearchParams } from "wouter";
import { useMe } from "../api/session";
import { DeadEnd } from "../app/DeadEnd";
import { Shell } from "../app/Shell";
import { Invite } from "../lobby/Invite";
import { useRefusalText } from "../refusals/useRefusalText";
import { Loading, useTitle } from "../ui";
import { TableContext, type Table } from "./context";
import { TableScreen } from "./TableScreen";
import { useWatch } from "./useWatch";

function Playing({ table, stalled }: { table: Table; stalled: boolean }) {
  const intl = useIntl();
  const [, navigate] = useLocation();
  const [search, setSearch] = useSearchParams();
  const mayInvite = useMe().permissions.includes("invite");
  const { name, seats, bots } = table.settings;
  // Where bots hold every other seat, a guest is better led to the lobby.
  const destination = seats - bots > 1 ? table.game : undefined;
  useTitle(
    table.ownTurn
      ? intl.formatMessage({ id: "table.turnTitle", defaultMessage: "● Your turn · {name}" }, { name })
      : name,
  );
  return (
    <main className="table-page">
      <TableContext value={table}>
        <TableScreen
          stalled={stalled}
          onInvite={mayInvite ? () => setSearch({ invite: "" }, { replace: true }) : undefined}
          onLeft={() => navigate("/")}
        />
      </TableContext>
      <Suspense>
        {mayInvite && search.has("invite") && (
          <Invite table={destination} onClose={() => setSearch({}, { replace: true })} />
        )}
      </Suspense>
    </main>
  );
}

export function TablePage({ game }: { game: string }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const { table, link, gone } = useWatch(game);
  if (gone)
    return (
      <Shell>
        <DeadEnd
          title={intl.formatMessage({ id: "table.gone", defaultMessage: "No game here" })}
          description={refusalText(gone)}
        />
      </Shell>
    );
  return table ? <Playing table={table} stalled={link === "stalled"} /> : <Loading />;
}
