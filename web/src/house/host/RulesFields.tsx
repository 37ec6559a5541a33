import { FormattedMessage, useIntl } from "react-intl";
import { useChips } from "../../people/useChips";
import { CountField } from "../../staff/CountField";
import { AmountField, Checkbox, FieldGroup } from "../../ui";
import { payTableNames, rowNames } from "../words";
import { MOST_LIMIT, MOST_PAY, type Draft } from "./draft";

export function RulesFields({ draft, change }: { draft: Draft; change: (change: Partial<Draft>) => void }) {
  const intl = useIntl();
  const limit = { currency: useChips(), min: 1, max: MOST_LIMIT };
  return (
    <div className="panel stack">
      <Checkbox
        name="open"
        label={<FormattedMessage id="houseHost.open" defaultMessage="Open for play" />}
        value={draft.open}
        onChange={(open) => change({ open })}
      />
      <Checkbox
        name="hints"
        label={<FormattedMessage id="houseHost.hints" defaultMessage="Players can ask for the best play" />}
        value={draft.hints}
        onChange={(hints) => change({ hints })}
      />
      <div className="columns">
        <AmountField
          name="least"
          label={<FormattedMessage id="houseHost.least" defaultMessage="Smallest bet" />}
          {...limit}
          value={draft.least}
          onChange={(least) => change({ least })}
        />
        <AmountField
          name="most"
          label={<FormattedMessage id="houseHost.most" defaultMessage="Largest bet" />}
          {...limit}
          value={draft.most}
          onChange={(most) => change({ most })}
        />
      </div>
      <p className="soft small">
        <FormattedMessage
          id="houseHost.limits"
          defaultMessage="These limits hold for the ante, and for the side bet."
        />
      </p>
      <div className="pay-fields ruled">
        {draft.tables.map(([name, table], place) => (
          <FieldGroup
            key={name}
            name={`pays.${name}`}
            label={
              <FormattedMessage
                id="housePays.caption"
                defaultMessage="{bet} pays, to 1"
                values={{ bet: intl.formatMessage(payTableNames[name]) }}
              />
            }
          >
            {rowNames[name].map((hand, row) => (
              <CountField
                key={row}
                name={`pays.${name}.${row}`}
                label={intl.formatMessage(hand)}
                max={MOST_PAY}
                value={table[row] ?? null}
                onChange={(pay) => change({ tables: draft.tables.with(place, [name, table.with(row, pay)]) })}
              />
            ))}
          </FieldGroup>
        ))}
      </div>
    </div>
  );
}
