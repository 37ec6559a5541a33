import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry } from "../../generated/socket";
import { useChips, useCommand, type Chair } from "../../table/context";
import { BetweenTurns, Dock, useShowCards } from "../../table/Dock";
import { Prompt } from "../../table/Prompt";
import { comeBack } from "../../table/seat/options";
import { Button, Dialog, LinkButton } from "../../ui";
import { isOver } from "../details";
import { blindsName } from "../names";
import { tournamentPath } from "../paths";
import { useTournamentTable } from "./context";
import { RegisterButton } from "./later";
import { AddOnOffer, RebuyOffer } from "./Offers";

function Seated({ seat, entry }: { seat: Chair; entry: OwnEntry | null }) {
  const chips = useChips();
  const send = useCommand();
  const show = useShowCards();
  const { seating, live, at, hand } = useTournamentTable();
  if (seating.seats.some((view) => view.seat === seat.seat && view.status === "away"))
    return (
      <Prompt
        text={
          <FormattedMessage
            id="dock.blindsGoOn"
            defaultMessage="You are sitting out. You still pay blinds and antes, and your hands are folded."
          />
        }
      >
        <Button variant="primary" size="large" isDisabled={!live} onPress={() => void send(comeBack(seat))}>
          <FormattedMessage id="dock.back" defaultMessage="I’m back" />
        </Button>
      </Prompt>
    );
  if (!show && entry && entry.chips_coming > 0)
    return (
      <Prompt
        text={
          <FormattedMessage
            id="dock.coming"
            defaultMessage="{amount} more arrive after this hand."
            values={{ amount: chips(entry.chips_coming) }}
          />
        }
      />
    );
  return <BetweenTurns show={show} dealing={at.waiting === null && !hand?.over} />;
}

/** Says what a newcomer gets at this stage, before they pay. */
function LateRegistration() {
  const intl = useIntl();
  const { billing, progress } = useTournamentTable();
  const [open, setOpen] = useState(false);
  const { id, settings } = billing;
  const average = Math.round(progress.chips / Math.max(progress.left, 1));
  return (
    <>
      <Button variant="primary" size="large" onPress={() => setOpen(true)}>
        <FormattedMessage id="dock.late" defaultMessage="Join late reg" />
      </Button>
      {open && (
        <Dialog title={settings.name} onClose={() => setOpen(false)}>
          <p>
            <FormattedMessage
              id="dock.lateTerms"
              defaultMessage="You start with {stack, number} chips, and play from the next deal. The blinds are {blinds}, and the average stack is {average, number}."
              values={{ stack: settings.stack, blinds: blindsName(intl, progress.blinds), average }}
            />
          </p>
          <RegisterButton game={id} size="large" />
        </Dialog>
      )}
    </>
  );
}

/** T18. */
function WayIn() {
  const { billing, progress, own } = useTournamentTable();
  const { id, settings } = billing;
  if (progress.clock.registration_ends === null && own.open_days.length === 0)
    return (
      <Button size="large" isDisabled>
        <FormattedMessage id="dock.lateClosed" defaultMessage="Late reg closed" />
      </Button>
    );
  const late = progress.clock.registration_ends !== null;
  if (late && own.may_register && own.entries.length === 0 && progress.left < settings.max_players)
    return <LateRegistration />;
  return <RegisterButton game={id} size="large" />;
}

function Unseated() {
  const { billing, progress, own, entry, finished } = useTournamentTable();
  if (finished) return <Prompt />;
  if (isOver(progress))
    return (
      <Prompt>
        <LinkButton href={tournamentPath(billing.id)} size="large">
          <FormattedMessage id="finish.results" defaultMessage="All results" />
        </LinkButton>
      </Prompt>
    );
  if (entry?.status === "playing")
    return <Prompt text={<FormattedMessage id="dock.moving" defaultMessage="You are on your way to your seat." />} />;
  const queued = own.entries.some(({ status }) => status === "waiting");
  const playing = own.entries.some(({ status }) => status === "playing");
  return (
    <Prompt
      text={
        <FormattedMessage
          id="dock.following"
          defaultMessage="{queued, select, true {You are on the waiting list.} other {You are watching.}}"
          values={{ queued: String(queued) }}
        />
      }
    >
      {!playing && <WayIn />}
    </Prompt>
  );
}

/** Players who lose their chips in one hand are placed together. */
function AwaitingPlace() {
  return (
    <Prompt
      text={
        <FormattedMessage
          id="dock.awaitingPlace"
          defaultMessage="You are out of chips. You get your place once everyone has decided on a rebuy."
        />
      }
    />
  );
}

export function TournamentDock() {
  const { ownSeat, entry, progress, hand, viewer, seating, at } = useTournamentTable();
  const inHand = hand && !hand.over && hand.players.some(({ player, folded }) => player === viewer && !folded);
  // The add-on's clock starts once every hand is over, so its offer can wait for the viewer's.
  const addOn = inHand ? undefined : progress.stops.find(({ reason }) => reason === "add-on");
  const offer = entry?.offer_until ? (
    <RebuyOffer entry={entry} until={entry.offer_until} />
  ) : (
    addOn && entry?.may_add_on && <AddOnOffer entry={entry} until={addOn.until} />
  );
  const broke =
    !inHand && at.waiting === "rebuy" && seating.seats.some(({ seat, stack }) => seat === ownSeat?.seat && stack === 0);
  const notice = offer || (broke && !entry?.chips_coming && <AwaitingPlace />);
  return (
    <Dock maySitOut={!notice}>{notice || (ownSeat ? <Seated seat={ownSeat} entry={entry} /> : <Unseated />)}</Dock>
  );
}
