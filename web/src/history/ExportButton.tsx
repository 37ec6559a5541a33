import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { Button, Dialog } from "../ui";
import { withQuery } from "./filters";

interface ExportProps {
  path: string;
  query?: Parameters<typeof withQuery>[1];
  /** One hand, or all that a search finds. */
  many?: boolean;
}

export function ExportButton({ path, query, many }: ExportProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const link = (format: string) => ({ href: withQuery(path, { ...query, format }), download: true, onClick: close });
  return (
    <>
      <Button size={many ? "regular" : "compact"} onPress={() => setOpen(true)}>
        <FormattedMessage id="history.export" defaultMessage="Export" />
      </Button>
      {open && (
        <Dialog
          title={
            many ? (
              <FormattedMessage id="history.exportAll" defaultMessage="Export all that you found" />
            ) : (
              <FormattedMessage id="history.exportOne" defaultMessage="Export this hand" />
            )
          }
          onClose={close}
        >
          <a className="button plain large" {...link("pokerstars")}>
            <FormattedMessage id="history.stars" defaultMessage="PokerStars text" />
          </a>
          <p className="soft small">
            <FormattedMessage id="history.starsHint" defaultMessage="For trackers and forums." />
          </p>
          <a className="button plain large" {...link("phh")}>
            <FormattedMessage id="history.phh" defaultMessage="PHH" />
          </a>
          <p className="soft small">
            <FormattedMessage
              id="history.phhHint"
              defaultMessage="An open format for programs. It carries the proof of each deal, which “fullring verify” checks."
            />
          </p>
        </Dialog>
      )}
    </>
  );
}
