import { FormattedMessage } from "react-intl";
import { TurnReminder } from "../../table/acting/TurnReminder";
import { Ranking } from "../../table/rules/Ranking";
import { Dialog } from "../../ui";
import { useStore } from "../../ui/store";
import { DirectorControls } from "../Controls";
import { Information } from "../Information";
import { useTournamentTable } from "./context";
import "../../table/rules/rules.css";

/** The information panel, or the staff's controls. */
export default function Sheet({ name, onClose }: { name: "information" | "controls"; onClose: () => void }) {
  const { billing, feed } = useTournamentTable();
  const { pacing } = useStore(feed.state);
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
      {pacing && (
        <p className="soft">
          <FormattedMessage
            id="information.held"
            defaultMessage="The standings are back once this all-in is dealt out."
          />
        </p>
      )}
      <div hidden={pacing}>
        <Information game={billing.id} />
      </div>
      <Ranking />
    </Dialog>
  );
}
