import { FormattedMessage } from "react-intl";
import { TurnReminder } from "../../table/acting/TurnReminder";
import { Ranking } from "../../table/rules/Ranking";
import { Dialog, Loading } from "../../ui";
import { useStore } from "../../ui/store";
import { DirectorControls } from "../Controls";
import { useTournament } from "../details";
import { FormatNotes } from "../formats/FormatNotes";
import { Information } from "../Information";
import { useTournamentTable } from "./context";
import "../../table/rules/rules.css";

export type SheetName = "information" | "format" | "controls";

function Notes({ game }: { game: string }) {
  const { tournament } = useTournament(game);
  return tournament ? <FormatNotes tournament={tournament} /> : <Loading />;
}

/** The information panel, the format's odds or envelopes, or the staff's controls. */
export default function Sheet({ name, onClose }: { name: SheetName; onClose: () => void }) {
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
    <Dialog title={billing.settings.name} wide={name === "information"} onClose={onClose}>
      <TurnReminder onReturn={onClose} />
      {pacing && (
        <p className="soft">
          <FormattedMessage
            id="information.held"
            defaultMessage="The standings are back once this all-in is dealt out."
          />
        </p>
      )}
      <div hidden={pacing}>{name === "format" ? <Notes game={billing.id} /> : <Information game={billing.id} />}</div>
      {name === "information" && <Ranking />}
    </Dialog>
  );
}
