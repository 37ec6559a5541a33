import { FormattedMessage } from "react-intl";
import { TurnReminder } from "../../table/acting/TurnReminder";
import { Ranking } from "../../table/rules/Ranking";
import { Dialog } from "../../ui";
import { DirectorControls } from "../Controls";
import { Information } from "../Information";
import { useTournamentTable } from "./context";
import "../../table/rules/rules.css";

/** The information panel, or the staff's controls. */
export default function Sheet({ name, onClose }: { name: "information" | "controls"; onClose: () => void }) {
  const { billing } = useTournamentTable();
  if (name === "controls")
    return (
      <Dialog title={<FormattedMessage id="director.open" defaultMessage="Run the tournament" />} onClose={onClose}>
        <TurnReminder onReturn={onClose} />
        <DirectorControls game={billing.id} />
      </Dialog>
    );
  return (
    <Dialog title={billing.settings.name} wide onClose={onClose}>
      <TurnReminder onReturn={onClose} />
      <Information game={billing.id} />
      <Ranking />
    </Dialog>
  );
}
