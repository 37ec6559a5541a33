import { FormattedMessage, useIntl } from "react-intl";
import type { Box, Stool } from "../generated/socket";
import { CardRun } from "../table/felt/Card";
import { briefHandName } from "../table/names";
import { useHouse } from "./context";
import { totalOf } from "./layout";
import { toneOf } from "./Results";
import { betNames, choiceNames, netOf, signed, type BetName } from "./words";

function Playing({ box }: { box: Box }) {
  const intl = useIntl();
  const { reveal, format } = useHouse();
  if (reveal === "paid")
    return (
      <>
        <CardRun cards={box.cards} />
        <b className={`figure ${toneOf(netOf(box.results))}`}>{signed(netOf(box.results), format)}</b>
        <span className="detail">
          {box.choices.includes("fold")
            ? intl.formatMessage(choiceNames.fold)
            : box.hand && briefHandName(intl, box.hand)}
        </span>
      </>
    );
  const choice = box.choices.at(-1);
  return (
    <>
      <span>
        {choice && (!box.deciding || choice === "switch") ? (
          intl.formatMessage(choiceNames[choice])
        ) : (
          <FormattedMessage id="houseOthers.deciding" defaultMessage="Deciding" />
        )}
      </span>
      <Staked bets={box.bets} />
    </>
  );
}

function Staked({ bets }: { bets: Record<string, number> }) {
  const intl = useIntl();
  const { format } = useHouse();
  const each = Object.entries(bets).map(
    ([bet, amount]) => `${intl.formatMessage(betNames[bet as BetName])} ${format(amount)}`,
  );
  return (
    <>
      <b className="figure">
        <FormattedMessage
          id="houseOthers.staked"
          defaultMessage="In for {amount}"
          values={{ amount: format(totalOf(bets)) }}
        />
      </b>
      <span className="detail">{each.join(" · ")}</span>
    </>
  );
}

function Other({ stool }: { stool: Stool }) {
  const { round, reveal } = useHouse();
  const ready = stool.bets.ante !== undefined && (!round || reveal === "paid");
  const box = ready ? undefined : round?.boxes.find(({ player }) => player === stool.player);
  return (
    <li className={box?.deciding ? "deciding" : ""}>
      <bdi>{stool.nickname}</bdi>
      {box ? (
        <Playing box={box} />
      ) : (
        <span>
          <FormattedMessage
            id="houseOthers.state"
            defaultMessage="{state, select, ready {Ready} away {Away} other {No bet yet}}"
            values={{ state: ready ? "ready" : stool.online ? "idle" : "away" }}
          />
        </span>
      )}
      {ready && <Staked bets={stool.bets} />}
    </li>
  );
}

/** The other players at a shared table. Their cards show only at the end (G1). */
export function Others() {
  const intl = useIntl();
  const { felt, viewer } = useHouse();
  const others = felt.stools.filter(({ player }) => player !== viewer).toSorted((a, b) => a.seat - b.seat);
  return (
    <ul
      className="house-others"
      aria-label={intl.formatMessage({ id: "houseOthers.list", defaultMessage: "Other players" })}
    >
      {others.map((stool) => (
        <Other key={stool.player} stool={stool} />
      ))}
      {others.length === 0 && (
        <li className="nobody">
          <FormattedMessage
            id="houseOthers.nobody"
            defaultMessage="Nobody else is here yet. You can play while you wait."
          />
        </li>
      )}
    </ul>
  );
}
