import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { Fact } from "../lobby/TableRow";
import { Money } from "../money/currencies";

/** F10. Nothing for a member who has neither won a Twister nor boosted one. */
export function TwisterTotals({ code }: { code: string }) {
  const { data } = useQuery({
    queryKey: ["session", "twister", code],
    queryFn: () => answer(api.GET("/api/me/twister", { params: { query: { currency: code } } })),
  });
  if (!data || !(data.winnings || data.boosts)) return null;
  return (
    <dl className="panel twister-totals">
      <Fact name={<FormattedMessage id="statement.twisterWinnings" defaultMessage="Twister winnings" />}>
        <Money value={data.winnings} code={code} />
      </Fact>
      <Fact name={<FormattedMessage id="statement.boostSpending" defaultMessage="BOOST spending" />}>
        <Money value={data.boosts} code={code} />
      </Fact>
    </dl>
  );
}
