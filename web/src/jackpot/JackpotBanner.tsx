import { useId, useState } from "react";
import { FormattedDate, FormattedList, FormattedMessage } from "react-intl";
import type { RecentHit } from "../generated/http";
import { Figure } from "../money/Figure";
import { useChips } from "../people/useChips";
import { Button, Dialog } from "../ui";
import { useJackpot } from "./board";
import { Winnings } from "./Winnings";
import "./jackpot.css";

export function JackpotBanner() {
  const { data } = useJackpot();
  const chips = useChips();
  const heading = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Winnings />
      {data && data.posted > 0 && (
        <section className="jackpot-banner" aria-labelledby={heading}>
          <Chip />
          <div className="jackpot-sum">
            <h2 id={heading}>
              <FormattedMessage id="jackpotBanner.title" defaultMessage="Bad beat jackpot" />
            </h2>
            <p>
              <Figure value={data.posted} currency={chips} />
            </p>
          </div>
          <p className="jackpot-pitch small">
            <FormattedMessage
              id="jackpotBanner.pitch"
              defaultMessage="Lose with aces full of tens or better at a jackpot table, and the whole table shares it."
            />
          </p>
          <Button className="jackpot-more" variant="quiet" icon="info" onPress={() => setOpen(true)}>
            <span>
              <FormattedMessage id="jackpotBanner.more" defaultMessage="How to win" />
            </span>
          </Button>
        </section>
      )}
      {data && open && <Rules posted={data.posted} hits={data.hits} onClose={() => setOpen(false)} />}
    </>
  );
}

function Chip() {
  return (
    <svg className="jackpot-chip" viewBox="0 0 64 64" aria-hidden>
      <circle cx="32" cy="32" r="31" className="rim" />
      <circle cx="32" cy="32" r="27" className="spots" pathLength="48" />
      <circle cx="32" cy="32" r="19.5" className="inlay" />
      <path d="M32 19c4 5.5 10 8.5 10 14a5 5 0 0 1-8.7 3.4c.2 2.8 1 4.9 2.7 6.6h-8c1.7-1.7 2.5-3.8 2.7-6.6A5 5 0 0 1 22 33c0-5.5 6-8.5 10-14Z" />
    </svg>
  );
}

function Rules({ posted, hits, onClose }: { posted: number; hits: RecentHit[]; onClose: () => void }) {
  const chips = useChips();
  const parts = [
    { share: 2, who: <FormattedMessage id="jackpotBanner.beaten" defaultMessage="Half to the beaten hand" /> },
    { share: 4, who: <FormattedMessage id="jackpotBanner.winner" defaultMessage="A quarter to the winner" /> },
    { share: 4, who: <FormattedMessage id="jackpotBanner.others" defaultMessage="A quarter to the rest" /> },
  ];
  return (
    <Dialog title={<FormattedMessage id="jackpotBanner.title" defaultMessage="Bad beat jackpot" />} onClose={onClose}>
      <p className="soft">
        <FormattedMessage
          id="jackpotBanner.rule"
          defaultMessage="It is hit at a Hold’em jackpot table when aces full of tens or better loses at showdown to four of a kind or better. Both hands must use both hole cards, and four of a kind needs a pocket pair."
        />
      </p>
      <dl className="jackpot-parts">
        {parts.map(({ share, who }, place) => (
          <div key={place}>
            <dt>{who}</dt>
            <dd>
              <Figure value={Math.floor(posted / share)} currency={chips} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft small">
        <FormattedMessage
          id="jackpotBanner.update"
          defaultMessage="The amount is brought up to date once a day and after each hit."
        />
      </p>
      {hits.length > 0 && (
        <>
          <h3>
            <FormattedMessage id="jackpotBanner.recent" defaultMessage="Recent hits" />
          </h3>
          <ul className="jackpot-recent">
            {hits.map((hit) => (
              <li key={hit.id} className="entry">
                <p className="details">
                  <bdi>
                    <FormattedList value={hit.beaten} />
                  </bdi>
                  <span className="soft small">
                    <FormattedDate value={hit.at} dateStyle="medium" />
                  </span>
                </p>
                <Figure value={hit.amount} currency={chips} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
