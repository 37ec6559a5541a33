import { useInfiniteQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { defineMessages, FormattedDate, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { useCurrency } from "../api/session";
import type { Statement as StatementPage, StatementLine } from "../generated/http";
import type { Currency } from "../money/amount";
import { CurrencyField } from "../money/currencies";
import { useFormatAmount } from "../money/Figure";
import { Button, EmptyState } from "../ui";
import { Loaded } from "./Loaded";

const reasons: Record<string, MessageDescriptor> = defineMessages({
  "starting-balance": { id: "reason.startingBalance", defaultMessage: "Starting balance" },
  credit: { id: "reason.credit", defaultMessage: "Credit" },
  debit: { id: "reason.debit", defaultMessage: "Debit" },
  "chip-request": { id: "reason.chipRequest", defaultMessage: "Chips asked for" },
  refill: { id: "reason.refill", defaultMessage: "Free refill" },
  "buy-in": { id: "reason.buyIn", defaultMessage: "Buy-in" },
  "cash-out": { id: "reason.cashOut", defaultMessage: "Cash-out" },
  refund: { id: "reason.refund", defaultMessage: "Refund" },
  prize: { id: "reason.prize", defaultMessage: "Tournament prize" },
  bounty: { id: "reason.bounty", defaultMessage: "Bounty" },
  "twister-prize": { id: "reason.twisterPrize", defaultMessage: "Twister prize" },
  boost: { id: "reason.boost", defaultMessage: "BOOST" },
  "boost-refund": { id: "reason.boostRefund", defaultMessage: "BOOST returned" },
  settlement: { id: "reason.settlement", defaultMessage: "Cancelled tournament" },
  fees: { id: "reason.fees", defaultMessage: "Tournament fees" },
  guarantee: { id: "reason.guarantee", defaultMessage: "Tournament guarantee" },
  jackpot: { id: "reason.jackpot", defaultMessage: "Bad beat jackpot" },
  "house-bet": { id: "reason.houseBet", defaultMessage: "Bet or set aside" },
  "house-result": { id: "reason.houseResult", defaultMessage: "Back from the round" },
  cover: { id: "reason.cover", defaultMessage: "Cover for the largest win" },
  float: { id: "reason.float", defaultMessage: "Starting float" },
  rake: { id: "reason.rake", defaultMessage: "Rake" },
  reserve: { id: "reason.reserve", defaultMessage: "Cover for cash-out offers" },
  "bought-hand": { id: "reason.boughtHand", defaultMessage: "Won by a cashed-out hand" },
  "free-blind": { id: "reason.freeBlind", defaultMessage: "Unused part of a Free Blind" },
  "ticket-issued": { id: "reason.ticketIssued", defaultMessage: "Ticket given" },
  "ticket-expired": { id: "reason.ticketExpired", defaultMessage: "Ticket expired" },
  "cash-in": { id: "reason.cashIn", defaultMessage: "Cash paid in at the cage" },
  "cash-paid": { id: "reason.cashPaid", defaultMessage: "Cash paid out at the cage" },
  "floor-chips": { id: "reason.floorChips", defaultMessage: "Gaming-floor chips taken in" },
  food: { id: "reason.food", defaultMessage: "Food" },
  drink: { id: "reason.drink", defaultMessage: "Drink" },
  tip: { id: "reason.tip", defaultMessage: "Tip" },
  "taken-back": { id: "reason.takenBack", defaultMessage: "Winnings taken back" },
  forfeited: { id: "reason.forfeited", defaultMessage: "Buy-ins forfeited" },
  repaid: { id: "reason.repaid", defaultMessage: "Repaid after a review" },
  debt: { id: "reason.debt", defaultMessage: "Booked as a debt" },
  "debt-repaid": { id: "reason.debtRepaid", defaultMessage: "Debt repaid" },
  "debt-forgiven": { id: "reason.debtForgiven", defaultMessage: "Debt written off" },
  "account-closed": { id: "reason.accountClosed", defaultMessage: "Left in a closed account" },
  correction: { id: "reason.correction", defaultMessage: "Correction" },
  "jackpot-seed": { id: "reason.jackpotSeed", defaultMessage: "Jackpot seed" },
});

export interface StatementProps {
  queryKey: string[];
  read: (query: { currency: string; before?: number }) => Promise<StatementPage>;
}

/** An account's statement in whichever currency the reader chooses. */
export function Statements({ totals, ...props }: StatementProps & { totals?: (code: string) => ReactNode }) {
  const [code, setCode] = useState("chips");
  return (
    <div className="stack statements">
      <CurrencyField value={code} onChange={setCode} />
      {totals?.(code)}
      <Statement {...props} code={code} />
    </div>
  );
}

export function Statement({ queryKey, read, code }: StatementProps & { code: string }) {
  const currency = useCurrency(code);
  const query = useInfiniteQuery({
    queryKey: [...queryKey, code],
    queryFn: ({ pageParam }) => read({ currency: code, before: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.older,
    select: ({ pages }) => pages.flatMap((page) => page.lines),
  });
  if (query.data?.length === 0)
    return (
      <EmptyState title={<FormattedMessage id="statement.empty" defaultMessage="No entries yet" />}>
        <FormattedMessage id="statement.emptyHint" defaultMessage="Buy-ins and cash-outs will be listed here." />
      </EmptyState>
    );
  return (
    <Loaded query={query}>
      {(lines) => (
        <div className="stack">
          <ul className="rows">
            {lines.map((line) => (
              <Line key={line.id} line={line} currency={currency} />
            ))}
          </ul>
          {query.hasNextPage && (
            <Button isPending={query.isFetchingNextPage} onPress={() => void query.fetchNextPage()}>
              <FormattedMessage id="statement.older" defaultMessage="Show older entries" />
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Line({ line, currency }: { line: StatementLine; currency: Currency }) {
  const intl = useIntl();
  const amount = (line.amount > 0 ? "+" : "−") + useFormatAmount(currency)(Math.abs(line.amount));
  const reason = reasons[line.reason];
  return (
    <li className="entry">
      <div>
        <p className="details">
          <strong>{reason ? intl.formatMessage(reason) : line.reason}</strong>
          {line.note && <bdi>{line.note}</bdi>}
        </p>
        <Stamp at={line.at} author={line.author} />
      </div>
      <strong className={`figure ${line.amount > 0 ? "gain" : ""}`}>{amount}</strong>
    </li>
  );
}

export function Stamp({ at, author }: { at: number; author: string | null }) {
  return (
    <p className="details soft small">
      <span>
        <FormattedDate value={at} dateStyle="medium" timeStyle="short" />
      </span>
      {author && <bdi>{author}</bdi>}
    </p>
  );
}
