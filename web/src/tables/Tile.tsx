import { memo, Suspense, useEffect, useRef } from "react";
import { useIntl } from "react-intl";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useMe } from "../api/session";
import { Invite } from "../lobby/Invite";
import { entryAt } from "../speed/address";
import { SitOutKey } from "../table/acting/SitOutKey";
import { Attention } from "../table/acting/useKeys";
import { useLock } from "../table/acting/useLock";
import { TableContext, type Table } from "../table/context";
import { TableScreen } from "../table/TableScreen";
import { IconButton, Loading, useTitle } from "../ui";
import { useStore } from "../ui/store";
import { callOf } from "./calls";
import { closePane, showPane, type Pane } from "./panes";
import { TimeBar } from "./TimeBar";

/** What only the active table has: the page's title, and the invitation that the address asks for. */
function Foremost({ table, mayInvite }: { table: Table; mayInvite: boolean }) {
  const [search, setSearch] = useSearchParams();
  const { name, seats, bots } = table.settings;
  useTitle(name);
  // Where bots hold every other seat, a guest is better led to the lobby.
  const destination = seats - bots > 1 ? entryAt(table.game).game : undefined;
  return (
    <Suspense>
      {mayInvite && search.has("invite") && (
        <Invite table={destination} onClose={() => setSearch({}, { replace: true })} />
      )}
    </Suspense>
  );
}

interface TileProps {
  pane: Pane;
  active: boolean;
  alone: boolean;
  /** Whether other whole tables lie beside it. */
  tiled: boolean;
}

/** One whole table. Touching it, or tabbing into it, makes it the active one. */
export const Tile = memo(function Tile({ pane, active, alone, tiled }: TileProps) {
  const intl = useIntl();
  const box = useRef<HTMLElement>(null);
  const { table, link } = useStore(pane.watched);
  const held = useStore(pane.held);
  const mayInvite = useMe().permissions.includes("invite");
  const arriving = useLock(active) && !alone;
  useEffect(() => {
    // Otherwise Enter or Space would still press a button of the table before.
    if (active && document.activeElement?.closest(".tile:not(.active)")) box.current?.focus({ preventScroll: true });
  }, [active]);
  if (!table) return <Loading />;
  const { name } = table.settings;
  const call = callOf(table);
  return (
    <section
      ref={box}
      className={`tile ${active ? "active" : ""} ${arriving ? "arriving" : ""} ${call ? "called" : ""}`}
      tabIndex={-1}
      aria-label={name}
      aria-current={active && !alone}
      onPointerDownCapture={() => showPane(pane.path)}
      onFocusCapture={() => showPane(pane.path)}
    >
      <TableContext value={table}>
        <Attention value={!active ? "aside" : arriving ? "arriving" : "active"}>
          <TableScreen
            stalled={link === "stalled"}
            onInvite={mayInvite ? () => navigate(`${pane.path}?invite`, { replace: true }) : undefined}
          />
          <SitOutKey />
        </Attention>
      </TableContext>
      {tiled && table.live && call?.deadline && <TimeBar deadline={call.deadline} started={table.ownTurn?.started} />}
      {!alone && !held && (
        <IconButton
          icon="close"
          className="tile-close"
          label={intl.formatMessage({ id: "tables.close", defaultMessage: "Stop watching {name}" }, { name })}
          onPress={() => closePane(pane)}
        />
      )}
      {active && <Foremost table={table} mayInvite={mayInvite} />}
    </section>
  );
});
