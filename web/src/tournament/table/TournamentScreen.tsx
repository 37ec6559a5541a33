import { lazy, Suspense, useEffect, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../../api/session";
import type { OwnEntry } from "../../generated/socket";
import { useCommand, useGame, type ScreenProps } from "../../table/context";
import { gameName } from "../../table/games";
import { SitOutOptions, TimeBankOption } from "../../table/seat/options";
import { TableScreen } from "../../table/TableScreen";
import { Button, IconButton, LinkButton } from "../../ui";
import { isOver } from "../details";
import { tournamentPath } from "../paths";
import { useTournamentTable } from "./context";
import { Knockouts } from "./formats/Bounty";
import { DealRequest, FinishCard, Reveal, Terms } from "./later";
import { LevelBadge } from "./LevelBadge";
import { MotionRequest } from "./Request";
import type { SheetName } from "./Sheet";
import { TournamentDock } from "./TournamentDock";
import { TournamentFelt } from "./TournamentFelt";
import "./cards.css";
import "./table.css";
import "./formats/formats.css";

const Sheet = lazy(() => import("./Sheet"));

/** Time to read the showdown before the felt makes room for the card. */
const SHOWDOWN_MS = 2500;

function Subtitle() {
  const intl = useIntl();
  const { at, hand, feed } = useTournamentTable();
  const number = hand?.number ?? feed.state.get().log.findLast((entry) => entry.hand)?.hand?.number ?? 0;
  return (
    <FormattedMessage
      id="bar.tournament"
      defaultMessage="Table {table}{hand, plural, =0 {} other { · Hand #}} · {game}"
      values={{ table: at.number, hand: number, game: <span key="game">{gameName(intl, useGame())}</span> }}
    />
  );
}

function SeatSection({ onClose }: { onClose: () => void }) {
  const send = useCommand();
  const { ownSeat, seating } = useTournamentTable();
  if (!ownSeat) return null;
  const away = seating.seats.some(({ seat, status }) => seat === ownSeat.seat && status === "away");
  return (
    <section className="menu-section">
      <h3>
        <FormattedMessage id="menu.seat" defaultMessage="Your seat" />
      </h3>
      <p className="soft small">
        <FormattedMessage id="menu.blindsGoOn" defaultMessage="While you sit out you keep your seat, and pay blinds." />
      </p>
      <Button icon="minus" isDisabled={away} onPress={() => void send({ type: "sit-out", when: "now" }).then(onClose)}>
        <FormattedMessage id="menu.sitOut" defaultMessage="Sit out now" />
      </Button>
      {!away && <SitOutOptions seat={ownSeat} />}
      <TimeBankOption seat={ownSeat} />
    </section>
  );
}

function Finish({ entry }: { entry: OwnEntry }) {
  const { contest, hand } = useTournamentTable();
  const [waits, setWaits] = useState(hand?.over ?? false);
  useEffect(() => {
    const timer = setTimeout(() => setWaits(false), SHOWDOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return !waits && <FinishCard contest={contest} entry={entry} />;
}

/** What lies over or beside the felt. None of it is modal, so no table's decision waits behind it. */
function Overlays() {
  const { progress, finished, entry, viewer } = useTournamentTable();
  const { talks, motion } = progress;
  const invited = entry?.status === "playing" && talks && talks.willing.length > 0 && !talks.willing.includes(viewer);
  return (
    <>
      {motion ? <MotionRequest motion={motion} /> : invited && <DealRequest talks={talks} />}
      {finished ? <Finish entry={finished} /> : talks?.terms && <Terms terms={talks.terms} accepted={talks.accepted} />}
    </>
  );
}

export function TournamentScreen({ stalled }: ScreenProps) {
  const intl = useIntl();
  const { billing, progress } = useTournamentTable();
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const directs = useMe().permissions.includes("run-tables") && !isOver(progress);
  const direct = intl.formatMessage({ id: "director.open", defaultMessage: "Run the tournament" });
  const menu = (close: () => void) => (
    <>
      {directs && (
        <Button
          icon="host"
          onPress={() => {
            close();
            setSheet("controls");
          }}
        >
          {direct}
        </Button>
      )}
      <LinkButton href={tournamentPath(billing.id)} icon="info">
        <FormattedMessage id="standIn.page" defaultMessage="Tournament page" />
      </LinkButton>
      <SeatSection onClose={close} />
    </>
  );
  return (
    <TableScreen
      stalled={stalled}
      subtitle={<Subtitle />}
      staffTool={
        directs && <IconButton icon="host" className="roomy-only" label={direct} onPress={() => setSheet("controls")} />
      }
      menu={menu}
    >
      <LevelBadge onPress={() => setSheet("information")} />
      <TournamentFelt onTerms={() => setSheet("format")} />
      <TournamentDock />
      <Knockouts />
      {billing.settings.twister && <Reveal onOdds={() => setSheet("format")} />}
      <Overlays />
      <Suspense>{sheet && <Sheet name={sheet} onClose={() => setSheet(null)} />}</Suspense>
    </TableScreen>
  );
}
