import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency } from "../../api/session";
import { CurrencyField } from "../../money/currencies";
import { Figure, useFormatAmount } from "../../money/Figure";
import { Loaded } from "../../people/Loaded";
import { StaffPage } from "../../staff/StaffPage";
import { Badge, LinkButton } from "../../ui";
import { PayTables } from "../PayTables";
import { gameNames } from "../words";
import { AddToHouse, Cover, useHouseBalance } from "./Bank";
import { EdgeFigures } from "./Edges";
import { HOST_PATH, useSheets, type Sheet } from "./sheets";
import "./host.css";

export default function HouseGames() {
  const [code, setCode] = useState("chips");
  const currency = useCurrency(code);
  const balance = useHouseBalance(code);
  return (
    <StaffPage>
      <section className="panel stack">
        <div className="row spread wallet-panel">
          <dl className="figures">
            <div>
              <dt>
                <FormattedMessage id="houseHost.balance" defaultMessage="The house’s balance" />
              </dt>
              <dd>{balance !== undefined && <Figure value={balance} currency={currency} />}</dd>
            </div>
          </dl>
          <div className="row house-funding">
            <CurrencyField value={code} onChange={setCode} />
            <AddToHouse code={code} />
          </div>
        </div>
        <p className="soft small">
          <FormattedMessage
            id="houseHost.banks"
            defaultMessage="For each round in play, the house sets aside the most that the player could win. It declines a bet that it cannot cover. Practice chips are always covered."
          />
        </p>
      </section>
      <Loaded query={useSheets()}>
        {(sheets) => (
          <div className="house-sheets">
            {sheets.map((sheet) => (
              <GameSheet key={sheet.game} sheet={sheet} code={code} />
            ))}
          </div>
        )}
      </Loaded>
    </StaffPage>
  );
}

function GameSheet({ sheet: { game, rules, edges, cover }, code }: { sheet: Sheet; code: string }) {
  const intl = useIntl();
  const format = useFormatAmount(useCurrency(code));
  const name = intl.formatMessage(gameNames[game]);
  return (
    <section className="panel stack" aria-label={name}>
      <div className="row spread">
        <div>
          <div className="row">
            <h2>{name}</h2>
            <Badge tone={rules.open ? "good" : "plain"}>
              <FormattedMessage
                id="houseHost.state"
                defaultMessage="{open, select, true {Open} other {Closed}}"
                values={{ open: String(rules.open) }}
              />
            </Badge>
          </div>
          <p className="soft small">
            <FormattedMessage
              id="houseHost.gist"
              defaultMessage="Bets of {least} to {most} · {hints, select, true {Hints on} other {No hints}}"
              values={{ least: format(rules.least), most: format(rules.most), hints: String(rules.hints) }}
            />
          </p>
        </div>
        <LinkButton
          href={`${HOST_PATH}/${game}`}
          label={intl.formatMessage({ id: "houseHost.editGame", defaultMessage: "Edit {name}" }, { name })}
        >
          <FormattedMessage id="houseHost.edit" defaultMessage="Edit" />
        </LinkButton>
      </div>
      <EdgeFigures edges={edges} game={game} />
      <div className="stack ruled">
        <Cover rules={rules} cover={cover} code={code} />
      </div>
      <div className="ruled">
        <PayTables pays={rules.pays} />
      </div>
    </section>
  );
}
