import { lazy, Suspense, useState, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import type { HandKey } from "../generated/http";
import { Button } from "../ui";

const ReportDialog = lazy(() => import("./ReportDialog"));

export interface Company {
  seats: { player: string; nickname: string }[];
  hand?: HandKey;
  /** Shown above the form. */
  children?: ReactNode;
}

/** I2. Draws nothing where the viewer has only the house's bots for company. */
export function ReportButton({ seats, viewer, ...rest }: Company & { viewer: string }) {
  const others = seats.filter(({ player }) => player !== viewer && !player.startsWith("bot-"));
  // Kept from the press, so that someone who then leaves the table can still be reported.
  const [offered, setOffered] = useState<Company["seats"]>();
  return (
    <>
      {others.length > 0 && (
        <Button onPress={() => setOffered(others)}>
          <FormattedMessage id="report.title" defaultMessage="Report a player" />
        </Button>
      )}
      <Suspense>{offered && <ReportDialog seats={offered} {...rest} onClose={() => setOffered(undefined)} />}</Suspense>
    </>
  );
}
