import { useState, type ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { CASH_DEFAULTS } from "../generated/defaults";
import type { Frame, Playback } from "../generated/http";
import type { HandView } from "../generated/socket";
import { signed } from "../house/words";
import { HandProof } from "../proof/HandProof";
import { useKeys } from "../table/acting/useKeys";
import { TableContext, useChips, type Table } from "../table/context";
import type { TableFeed } from "../table/feed";
import { Felt } from "../table/felt/Felt";
import { HandLog } from "../table/talk/HandLog";
import { Banner, Button, IconButton, Slider } from "../ui";
import { currencyOf } from "./currency";
import { useReel } from "./useReel";
import "../table/talk/talk.css";
import "./replayer.css";

const streetNames = defineMessages({
  0: { id: "replay.preflop", defaultMessage: "Pre-flop" },
  3: { id: "replay.flop", defaultMessage: "Flop" },
  4: { id: "replay.turn", defaultMessage: "Turn" },
  5: { id: "replay.river", defaultMessage: "River" },
  end: { id: "replay.result", defaultMessage: "Result" },
});
type Street = keyof typeof streetNames;

const streetOf = ({ hand }: Frame) => (hand.over ? "end" : hand.boards[0]?.length) as Street;
const nothing = () => null;

function tableOf(playback: Playback, frame: Frame, feed: TableFeed): Table {
  const own = playback.seating.seats.find(({ seat }) => seat === playback.hero);
  return {
    kind: { Screen: nothing, Tidings: nothing },
    game: "",
    feed,
    viewer: own?.player ?? "",
    live: false,
    name: playback.table,
    stakes: frame.hand.stakes,
    timing: CASH_DEFAULTS.timing,
    currency: currencyOf(playback),
    seating: playback.seating,
    hand: frame.hand as HandView,
    hole: frame.hole,
    exposed: playback.exposed,
    ownSeat: own ? { seat: own.seat, sit_out: null, auto_time_bank: false, bank: 0 } : null,
    ownTurn: null,
    asks: null,
    held: false,
    queued: false,
    leave: null,
  };
}

/** The felt shows what the cards won, and this what changed hands besides. */
function SidePayments({ playback: { side, seating } }: { playback: Playback }) {
  const intl = useIntl();
  const chips = useChips();
  const paid = seating.seats.flatMap(({ seat, nickname }) =>
    side[seat] ? `${nickname} ${signed(side[seat], chips)}` : [],
  );
  if (paid.length === 0) return null;
  return (
    <Banner tone="accent">
      <FormattedMessage
        id="replay.side"
        defaultMessage="Beside the pots, by a 7-2 bounty or the floor’s ruling: {paid}"
        values={{ paid: intl.formatList(paid) }}
      />
    </Banner>
  );
}

interface ReplayerProps {
  playback: Playback;
  /** Buttons and marks that belong to this hand. */
  children?: ReactNode;
}

function Showing({ playback, children }: ReplayerProps) {
  const intl = useIntl();
  const { feed, at, last, playing, go, toggle } = useReel(playback);
  const streets = playback.frames.map(streetOf);
  const starts = [...new Set(streets)].map((street) => ({ street, start: streets.indexOf(street) }));
  useKeys({
    arrowleft: () => go(at - 1),
    arrowright: () => go(at + 1),
    "[": () => go(starts.findLast(({ start }) => start < at)?.start ?? 0),
    "]": () => go(starts.find(({ start }) => start > at)?.start ?? last),
    p: toggle,
  });
  const frame = playback.frames[at];
  if (!frame) return null;
  return (
    <TableContext value={tableOf(playback, frame, feed)}>
      <div className={`replayer ${playback.stacks_known ? "" : "no-stacks"}`}>
        <Felt idle={null} spread />
        <div className="replay-controls">
          <div className="replay-transport">
            <IconButton
              icon="back"
              variant="plain"
              label={intl.formatMessage({ id: "replay.back", defaultMessage: "Step back" })}
              onPress={() => go(at - 1)}
            />
            <IconButton
              icon={playing ? "pause" : "play"}
              variant="primary"
              label={
                playing
                  ? intl.formatMessage({ id: "replay.pause", defaultMessage: "Pause" })
                  : intl.formatMessage({ id: "replay.play", defaultMessage: "Play" })
              }
              onPress={toggle}
            />
            <IconButton
              icon="forward"
              variant="plain"
              label={intl.formatMessage({ id: "replay.forward", defaultMessage: "Step forward" })}
              onPress={() => go(at + 1)}
            />
            <Slider
              label={intl.formatMessage({ id: "replay.position", defaultMessage: "Place in the hand" })}
              valueText={intl.formatMessage(
                { id: "replay.step", defaultMessage: "Step {step} of {steps}" },
                { step: at + 1, steps: last + 1 },
              )}
              max={last}
              value={at}
              onChange={go}
            />
          </div>
          <div className="replay-streets">
            {starts.map(({ street, start }) => (
              <Button
                key={street}
                variant="quiet"
                size="compact"
                aria-pressed={street === streets[at]}
                onPress={() => go(start)}
              >
                {intl.formatMessage(streetNames[street])}
              </Button>
            ))}
          </div>
        </div>
        <div className="replay-side">
          {at === last && <SidePayments playback={playback} />}
          <div className="row">
            {children}
            <HandProof playback={playback} />
          </div>
          <HandLog spoken />
          <p className="replay-keys soft small">
            <FormattedMessage id="replay.keys" defaultMessage="Keys: ← → step, [ ] street, P play or pause" />
          </p>
        </div>
      </div>
    </TableContext>
  );
}

/** A finished hand on the felt, a step at a time. */
export function Replayer(props: ReplayerProps) {
  const [shown, setShown] = useState({ playback: props.playback, count: 0 });
  if (shown.playback !== props.playback) setShown({ playback: props.playback, count: shown.count + 1 });
  return <Showing key={shown.count} {...props} playback={shown.playback} />;
}
