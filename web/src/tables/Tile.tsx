import { memo, Suspense, useEffect, useRef } from "react";
import { useIntl } from "react-intl";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useMe } from "../api/session";
import { Invite } from "../lobby/Invite";
import { SitOutKey } from "../table/acting/SitOutKey";
import { Attention } from "../table/acting/useKeys";
import { useLock } from "../table/acting/useLock";
import { TableContext, type Table } from "../table/context";
import { IconButton, Loading, useTitle } from "../ui";
import { useStore } from "../ui/store";
import { callOf } from "./calls";
import { closePane, showPane, type Pane } from "./panes";
import { TimeBar } from "./TimeBar";

/** What only the active table has: the page's title, and the invitation that the address asks for. */
function Foremost({ name, invitesTo, mayInvite }: Pick<Table, "name" | "invitesTo"> & { mayInvite: boolean }) {
  const [search, setSearch] = useSearchParams();
  useTitle(name);
  return (
    <Suspense>
      {mayInvite && search.has("invite") && (
        <Invite table={invitesTo} onClose={() => setSearch({}, { replace: true })} />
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
  const { table, link, standIn } = useStore(pane.watched);
  const held = useStore(pane.held);
  const mayInvite = useMe().permissions.includes("invite");
  const arriving = useLock(active) && !alone;
  useEffect(() => {
    // Otherwise Enter or Space would still press a button of the table before.
    if (active && document.activeElement?.closest(".tile:not(.active)")) box.current?.focus({ preventScroll: true });
  }, [active]);
  const name = (table ?? standIn)?.name;
  if (name === undefined) return <Loading />;
  const call = table && callOf(table);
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
      {table ? (
        <TableContext value={table}>
          <Attention value={!active ? "aside" : arriving ? "arriving" : "active"}>
            <table.kind.Screen
              stalled={link === "stalled"}
              onInvite={mayInvite ? () => navigate(`${pane.path}?invite`, { replace: true }) : undefined}
            />
            <SitOutKey />
          </Attention>
        </TableContext>
      ) : (
        standIn?.screen
      )}
      {tiled && table?.live && call?.deadline && <TimeBar deadline={call.deadline} started={table.ownTurn?.started} />}
      {!alone && !held && (
        <IconButton
          icon="close"
          className="tile-close"
          label={intl.formatMessage({ id: "tables.close", defaultMessage: "Stop watching {name}" }, { name })}
          onPress={() => closePane(pane)}
        />
      )}
      {active && <Foremost name={name} invitesTo={table?.invitesTo} mayInvite={mayInvite} />}
    </section>
  );
});
