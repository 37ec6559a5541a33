import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../api/session";
import { answer, api } from "../api/client";
import type { Hint } from "../generated/http";
import type { Decision, Option } from "../generated/socket";
import { useRefusalText } from "../refusals/useRefusalText";
import { useKeys } from "../table/acting/useKeys";
import { useLock } from "../table/acting/useLock";
import { ClockRing, useSecondsLeft } from "../table/felt/Clock";
import { Button, Dialog } from "../ui";
import { Store, useStore } from "../ui/store";
import { useHouse } from "./context";
import { Move } from "./Move";
import { choiceNames, signed, type Choice } from "./words";
import "../table/felt/seat.css";

const KEYS: Record<Choice, string> = {
  fold: "f",
  check: "c",
  call: "c",
  bet: "b",
  "raise-1": "1",
  "raise-2": "2",
  switch: "s",
};
const LOOKS: Partial<Record<Choice, "fold" | "call">> = { fold: "fold", switch: "fold", check: "call" };
const HINTS_KEY = "fullring.hints";
const wantsHints = new Store(localStorage.getItem(HINTS_KEY) === "true");

function toggleHints() {
  wantsHints.set(!wantsHints.get());
  localStorage.setItem(HINTS_KEY, String(wantsHints.get()));
}

/** The room's hint knows nothing of the wallet. */
function among(hint: Hint, options: Option[]): Hint {
  const values = Object.entries(hint.values).filter(([name]) => options.some(({ choice }) => choice === name));
  const [top] = values.toSorted(([, a], [, b]) => b - a);
  const best = options.some(({ choice }) => choice === hint.best) ? hint.best : (top?.[0] as Choice);
  return { ...hint, best, values: Object.fromEntries(values) };
}

function Advice({ hint: { best, values, exact } }: { hint: Hint }) {
  const intl = useIntl();
  const { decimals } = useHouse().currency;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const worth = (value: number) => signed(value, (amount) => intl.formatNumber(amount / 10 ** decimals, digits));
  const ranked = Object.entries(values)
    .toSorted(([, a], [, b]) => b - a)
    .map(([choice, value]) =>
      `${intl.formatMessage(choiceNames[choice as Choice])} ${worth(value)}`.replaceAll(" ", "\u00a0"),
    );
  return (
    <>
      <p className="advice">
        <FormattedMessage
          id="houseHint.best"
          defaultMessage="Best play: {choice}"
          values={{ choice: intl.formatMessage(choiceNames[best]) }}
        />
      </p>
      <p className="soft alternatives">
        <FormattedMessage
          id="houseHint.values"
          defaultMessage="Expected result{exact, select, true {} other {, estimated}}: {ranked}"
          values={{ exact: String(exact), ranked: ranked.join(" · ") }}
        />
      </p>
    </>
  );
}

function Clock({ decision }: { decision: Decision }) {
  const seconds = useSecondsLeft(decision);
  return (
    <span className="house-clock figure" role="timer">
      <ClockRing turn={decision} />
      <FormattedMessage id="houseClock.seconds" defaultMessage="{seconds} s" values={{ seconds }} />
    </span>
  );
}

function Spare({ amount }: { amount: number }) {
  const { format } = useHouse();
  return (
    <p className="loss alternatives">
      <FormattedMessage
        id="houseDock.spare"
        defaultMessage="You have {amount} beside your Turn-River bet."
        values={{ amount: format(Math.max(amount, 0)) }}
      />
    </p>
  );
}

function FoldWarning({
  atRisk,
  onChoose,
  onClose,
}: {
  atRisk: number;
  onChoose: (choice: Choice) => void;
  onClose: () => void;
}) {
  const { format, bets } = useHouse();
  return (
    <Dialog title={<FormattedMessage id="houseFold.title" defaultMessage="Your AA bet has won" />} onClose={onClose}>
      <p>
        <FormattedMessage
          id="houseFold.text"
          defaultMessage="It wins {amount} if you call, whatever the dealer holds. If you fold, you lose it."
          values={{ amount: format(atRisk - (bets.aa ?? 0)) }}
        />
      </p>
      <div className="columns">
        <Button variant="danger" onPress={() => onChoose("fold")}>
          <FormattedMessage id="houseFold.anyway" defaultMessage="Fold anyway" />
        </Button>
        <Button variant="primary" autoFocus onPress={() => onChoose("call")}>
          <FormattedMessage id="houseFold.call" defaultMessage="Call and keep it" />
        </Button>
      </div>
    </Dialog>
  );
}

/** Mounted afresh for each decision. */
export function Deciding({ decision }: { decision: Decision }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const { id, felt, game, own, cash, currency, send } = useHouse();
  const credit = useMe().credit[felt.currency] ?? 0;
  const { turn, options, side_bet_at_risk: atRisk } = decision;
  const [sent, setSent] = useState(false);
  const [warning, setWarning] = useState(false);
  const locked = useLock(turn);
  const hinting = useStore(wantsHints) && felt.rules.hints;
  useKeys({ h: toggleHints });
  const asked = useQuery({
    queryKey: ["house-hint", id, turn],
    queryFn: () => answer(api.GET("/api/house-games/tables/{game}/hint", { params: { path: { game: id } } })),
    enabled: hinting,
    staleTime: "static",
  });

  function choose(choice: Choice) {
    setWarning(false);
    setSent(true);
    void send({ type: "choose", turn, choice }).then(setSent);
  }
  // What is set aside pays for the last bet, the one beside Fold, and for no raise before it (G1).
  const spare =
    currency.free || options.some(({ choice }) => choice === "fold") ? Infinity : cash + credit - own.set_aside;
  const tooDear = (stake: number) => stake > 0 && stake > spare;
  const affordable = options.filter(({ stake }) => !tooDear(stake));
  const hint = hinting && asked.data?.turn === turn ? among(asked.data, affordable) : null;
  const switchFirst = options.toSorted((a, b) => +(b.choice === "switch") - +(a.choice === "switch"));
  return (
    <>
      <div className="house-prompt deciding">
        {decision.deadline !== null && <Clock decision={decision} />}
        <div role="status">
          {hint ? (
            <Advice hint={hint} />
          ) : (
            <p className="soft">
              {hinting && asked.error && !sent ? (
                refusalText(asked.error)
              ) : (
                <FormattedMessage
                  id="houseDock.decide"
                  defaultMessage="{last, select, fold {Play on to the showdown, or fold?} switch {Play these cards, or spend your Switch bet on two new ones?} other {Check, or add to your bet?}}"
                  values={{ last: switchFirst[0]?.choice }}
                />
              )}
            </p>
          )}
          {!sent && affordable.length < options.length && <Spare amount={spare} />}
        </div>
        {felt.rules.hints && (
          <Button size="compact" aria-pressed={hinting} onPress={toggleHints}>
            <FormattedMessage id="houseHint.toggle" defaultMessage="Hint" />
          </Button>
        )}
      </div>
      <div className="house-moves quarters">
        {switchFirst.map(({ choice, stake }) => (
          <Move
            key={choice}
            name={intl.formatMessage(choiceNames[choice])}
            amount={stake}
            shortcut={KEYS[choice]}
            place={game.places[choice]}
            look={LOOKS[choice] ?? "primary"}
            best={hint?.best === choice}
            off={locked || sent || tooDear(stake)}
            onPress={() => (choice === "fold" && atRisk > 0 ? setWarning(true) : choose(choice))}
          />
        ))}
      </div>
      {warning && <FoldWarning atRisk={atRisk} onChoose={choose} onClose={() => setWarning(false)} />}
    </>
  );
}
