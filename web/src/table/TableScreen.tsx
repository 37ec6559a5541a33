import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { Alerts } from "./Alerts";
import { BadBeat } from "./bad-beat/BadBeat";
import { useTable } from "./context";
import { Dock } from "./Dock";
import { Felt } from "./felt/Felt";
import { HostButton, HostSheet } from "./host/HostButton";
import { RulesButton } from "./rules/RulesButton";
import { AddChipsDialog, SitDialog } from "./seat/BuyIn";
import { useVacancy } from "./seat/vacancy";
import { TableBar } from "./TableBar";
import { TableMenu } from "./TableMenu";
import { Speech } from "./talk/Speech";
import { TalkButton, TalkPanel } from "./talk/Talk";
import { useSize, type Size } from "./useSize";
import "./table.css";

type Sheet = { name: "menu" | "add-chips" | "host" } | { name: "sit"; seat: number | null };

function formOf({ width, height }: Size) {
  if (height < 520 && width > 1.4 * height) return "sideways";
  if (width < 900) return "upright";
  return width < 1120 ? "roomy" : "roomy with-talk";
}

function LinkBanner({ stalled }: { stalled: boolean }) {
  return (
    <p className="link-banner" role="status">
      <span className="spinner" />
      {stalled ? (
        <FormattedMessage id="table.stalled" defaultMessage="The room has paused this table. Your chips are safe." />
      ) : (
        <FormattedMessage id="table.reconnecting" defaultMessage="Reconnecting. Your seat is kept." />
      )}
    </p>
  );
}

interface TableScreenProps {
  stalled: boolean;
  onInvite?: () => void;
}

/** One table, laid out for the box that it is given. */
export function TableScreen({ stalled, onInvite }: TableScreenProps) {
  const { live, ownSeat } = useTable();
  const [size, measure] = useSize();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const form = size ? formOf(size) : "upright";
  const close = () => setSheet(null);
  const addChips = () => setSheet({ name: "add-chips" });
  const host = () => setSheet({ name: "host" });
  const { maySit } = useVacancy();
  const sit = maySit ? (seat: number | null) => setSheet({ name: "sit", seat }) : undefined;
  return (
    <div ref={measure} className={`table-screen ${form} ${live ? "" : "stale"}`}>
      <TableBar
        onInvite={onInvite}
        onAddChips={addChips}
        onMenu={() => setSheet({ name: "menu" })}
        notice={(form === "upright" || form === "roomy") && <Speech />}
      >
        {form !== "roomy with-talk" && <TalkButton />}
        <HostButton inBar onPress={host} />
      </TableBar>
      <Felt onSit={sit} />
      <RulesButton />
      <BadBeat />
      {!live && <LinkBanner stalled={stalled} />}
      <Dock onSit={sit && (() => sit(null))} onAddChips={addChips} />
      {form === "roomy with-talk" && <TalkPanel />}
      <Alerts />
      {sheet?.name === "menu" && <TableMenu onAddChips={addChips} onHost={host} onClose={close} />}
      {sheet?.name === "host" && <HostSheet onClose={close} />}
      {sheet?.name === "add-chips" && ownSeat && <AddChipsDialog onClose={close} />}
      {sheet?.name === "sit" && <SitDialog seat={sheet.seat} onClose={close} />}
    </div>
  );
}
