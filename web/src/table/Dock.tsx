import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { Button } from "../ui";
import { Actions } from "./acting/Actions";
import { PreActions } from "./acting/PreActions";
import { useKeys } from "./acting/useKeys";
import { useCommand, useTable } from "./context";
import { Prompt } from "./Prompt";
import { SitOutOptions } from "./seat/options";

/** Shows the viewer's cards, while they may. It binds the key too. */
export function useShowCards(): (() => void) | undefined {
  const send = useCommand();
  const { hand, hole } = useTable();
  const show = hand?.over && hole?.may_show ? () => void send({ type: "show-cards", hand: hand.number }) : undefined;
  useKeys({ s: show });
  return show;
}

/** What a seated player sees when the game has nothing of its own to say. */
export function BetweenTurns({ show, dealing }: { show?: () => void; dealing?: boolean }) {
  const { seating, hand, hole } = useTable();
  if (show)
    return (
      <Prompt>
        <Button onPress={show}>
          <FormattedMessage id="dock.show" defaultMessage="Show cards" />
        </Button>
      </Prompt>
    );
  if (hand && !hole && dealing)
    return <Prompt text={<FormattedMessage id="dock.soon" defaultMessage="You will be dealt in shortly." />} />;
  const actor = seating.seats.find((taken) => taken.seat === hand?.turn?.seat);
  return (
    <p className="prompt">
      {actor && (
        <FormattedMessage
          id="dock.actor"
          defaultMessage="Waiting for {nickname}"
          values={{ nickname: <bdi key="actor">{actor.nickname}</bdi> }}
        />
      )}
    </p>
  );
}

interface DockProps {
  maySitOut: boolean;
  /** What it holds whenever it is not the viewer's turn. */
  children: ReactNode;
}

/** The strip under the felt. Its height never changes, so the table never jumps. */
export function Dock({ maySitOut, children }: DockProps) {
  const { hand, ownSeat, ownTurn, seating } = useTable();
  const status = seating.seats.find(({ seat }) => seat === ownSeat?.seat)?.status;
  return (
    <div className="dock">
      <PreActions />
      {hand && ownTurn ? <Actions key={ownTurn.id} hand={hand} turn={ownTurn} /> : children}
      {ownSeat && status === "playing" && maySitOut && (
        <div className="dock-options">
          <SitOutOptions seat={ownSeat} />
        </div>
      )}
    </div>
  );
}
