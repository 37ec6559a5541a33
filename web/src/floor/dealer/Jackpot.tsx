import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { useMe } from "../../api/session";
import type { LiveTable } from "../../generated/socket";
import { Checkbox } from "../../ui";
import { useDealing } from "./context";
import { Tap } from "./Tap";

export function Jackpot({ tables }: { tables: LiveTable[] }) {
  const { table, pending, enter } = useDealing();
  const [ticked, setTicked] = useState<number[]>([]);
  const may = useMe().permissions.includes("run-tables");
  const others = tables.filter((it) => it.number !== table.number && it.hand?.stage === "jackpot").map((it) => it.number);
  const confirm = () => enter({ type: "confirm-jackpot", shared_with: others.filter((it) => ticked.includes(it)) });
  return (
    <>
      <h2>
        <FormattedMessage id="dealer.badBeat" defaultMessage="Bad beat jackpot" />
      </h2>
      <p role="alert">
        <FormattedMessage
          id="dealer.badBeatHint"
          defaultMessage="Leave the cards and chips as they lie. {may, select, true {Check them against this screen, then confirm.} other {Call the floor, who must confirm the hit.}}"
          values={{ may: String(may) }}
        />
      </p>
      {may &&
        others.map((number) => (
          <Checkbox
            key={number}
            name={`table-${number}`}
            label={
              <FormattedMessage
                id="dealer.shareHit"
                defaultMessage="Share with table {number}: nobody can tell which hit first"
                values={{ number }}
              />
            }
            value={ticked.includes(number)}
            onChange={(on) => setTicked(on ? [...ticked, number] : ticked.filter((it) => it !== number))}
          />
        ))}
      {may && (
        <Tap variant="primary" size="large" isDisabled={pending.length > 0} onPress={confirm}>
          <FormattedMessage id="dealer.confirmJackpot" defaultMessage="Confirm the jackpot" />
        </Tap>
      )}
    </>
  );
}
