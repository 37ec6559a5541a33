import { useEffect, useId, type CSSProperties } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { HandView, JackpotHit, JackpotShare } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { IconButton } from "../../ui";
import { useTable } from "../context";
import { CardRun } from "../felt/Card";
import { handName } from "../names";
import { play } from "../sounds";
import "./celebration.css";

const CONFETTI = 48;
const GOLDEN = 0.618;

function Confetti() {
  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--across": (piece * GOLDEN) % 1, "--turn": piece / CONFETTI } as CSSProperties} />
      ))}
    </div>
  );
}

/** The beaten hand or the winner, with the cards that did it. */
function Principal({ share, hand }: { share: JackpotShare; hand: HandView | null }) {
  const intl = useIntl();
  const { feed, currency } = useTable();
  const format = useFormatAmount(currency);
  const seat = hand?.players.find(({ player }) => feed.nicknameOf(player) === share.nickname)?.seat;
  const made = hand?.shown.find((shown) => shown.seat === seat)?.high[0];
  return (
    <li className={`share-${share.part}`}>
      <span className="share-part">
        {share.part === "beaten" ? (
          <FormattedMessage id="badBeat.beaten" defaultMessage="Took the bad beat" />
        ) : (
          <FormattedMessage id="badBeat.winner" defaultMessage="Won the hand" />
        )}
      </span>
      <bdi>{share.nickname}</bdi>
      <b className="figure">{format(share.amount)}</b>
      {made && (
        <span className="share-hand">
          {handName(intl, made)} <CardRun cards={made.cards} />
        </span>
      )}
    </li>
  );
}

interface CelebrationProps {
  hit: JackpotHit;
  hand: HandView | null;
  onClose: () => void;
}

export function Celebration({ hit: { shares }, hand, onClose }: CelebrationProps) {
  const intl = useIntl();
  const title = useId();
  const format = useFormatAmount(useTable().currency);
  const taking = (part: JackpotShare["part"]) => shares.filter((share) => share.part === part);
  useEffect(() => play("jackpot"), []);
  return (
    <div className="celebration">
      <Confetti />
      <section aria-labelledby={title} tabIndex={0}>
        <IconButton
          icon="close"
          label={intl.formatMessage({ id: "badBeat.close", defaultMessage: "Back to the table" })}
          onPress={onClose}
        />
        <h2 id={title}>
          <FormattedMessage id="badBeat.title" defaultMessage="Bad beat jackpot" />
        </h2>
        <p className="celebration-total figure">{format(shares.reduce((sum, { amount }) => sum + amount, 0))}</p>
        <ul className="principals">
          {[...taking("beaten"), ...taking("winner")].map((share) => (
            <Principal key={share.nickname} share={share} hand={hand} />
          ))}
        </ul>
        <ul
          className="table-shares"
          aria-label={intl.formatMessage({ id: "badBeat.table", defaultMessage: "The table’s shares" })}
        >
          {taking("table").map(({ nickname, amount }) => (
            <li key={nickname}>
              <bdi>{nickname}</bdi> <b className="figure">{format(amount)}</b>
            </li>
          ))}
        </ul>
        <p className="celebration-note">
          <FormattedMessage id="badBeat.review" defaultMessage="Shares reach wallets after a short review by staff." />
        </p>
      </section>
    </div>
  );
}
