import { useInfiniteQuery } from "@tanstack/react-query";
import { defineMessages, FormattedDate, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Statement as StatementPage, StatementLine } from "../generated/http";
import type { Currency } from "../money/amount";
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
  refund: { id: "reason.refund", defaultMessage: "Buy-in returned" },
});

interface StatementProps {
  queryKey: string[];
  read: (before?: number) => Promise<StatementPage>;
  currency: Currency;
}

export function Statement({ queryKey, read, currency }: StatementProps) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(pageParam),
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
