import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { MOST_AMOUNT, type Currency } from "../money/amount";
import { AmountField, Button, TextField } from "../ui";

export interface Share {
  player: string;
  nickname: string;
  amount: number | null;
}

interface Props {
  from: string;
  suspects: string[];
  currency: Currency;
  shares: Share[];
  onChange: (shares: Share[]) => void;
}

const MOST_OFFERED = 5;

export function Repayments({ from, suspects, currency, shares, onChange }: Props) {
  const [search, setSearch] = useState("");
  const found = useQuery({
    queryKey: ["staff", "repay", search],
    queryFn: () => answer(api.GET("/api/members", { params: { query: { search } } })),
    enabled: search.trim() !== "",
  });
  const offered = found.data?.members.filter(({ id }) => id !== from && !shares.some((it) => it.player === id));
  function add(player: string, nickname: string) {
    onChange([...shares, { player, nickname, amount: null }]);
    setSearch("");
  }
  return (
    <>
      {shares.map((share) => (
        <AmountField
          key={`${share.player} ${currency.decimals}`}
          name={`repay-${share.player}`}
          label={<FormattedMessage id="repay.to" defaultMessage="Repay {name}" values={{ name: share.nickname }} />}
          description={
            suspects.includes(share.player) && (
              <FormattedMessage
                id="repay.suspect"
                defaultMessage="This case is about them too. If they lost on purpose, enter 0."
              />
            )
          }
          currency={currency}
          max={MOST_AMOUNT}
          value={share.amount}
          onChange={(amount) => onChange(shares.map((it) => (it === share ? { ...it, amount } : it)))}
        />
      ))}
      <TextField
        name="search"
        type="search"
        maxLength={40}
        label={<FormattedMessage id="repay.add" defaultMessage="Add someone to repay" />}
        description={
          offered?.length === 0 && <FormattedMessage id="repay.nobody" defaultMessage="Nobody else found." />
        }
        value={search}
        onChange={setSearch}
      />
      {offered && offered.length > 0 && (
        <div className="row">
          {offered.slice(0, MOST_OFFERED).map(({ id, nickname }) => (
            <Button key={id} icon="plus" onPress={() => add(id, nickname)}>
              {nickname}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
