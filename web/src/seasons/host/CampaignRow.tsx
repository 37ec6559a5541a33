import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { Campaign } from "../../generated/http";
import { Money } from "../../money/currencies";
import { Badge, Button } from "../../ui";
import { BonusGames } from "../BonusGames";
import { BonusTicket } from "../MissionWords";
import { CampaignDialog } from "./CampaignDialog";
import { GrantDialog } from "./GrantDialog";

const counts = defineMessages({
  issued: { id: "campaign.issued", defaultMessage: "Issued" },
  live: { id: "campaign.live", defaultMessage: "Held" },
  used: { id: "campaign.used", defaultMessage: "Used" },
  expired: { id: "campaign.expired", defaultMessage: "Expired" },
});
const COUNTS = ["issued", "live", "used", "expired"] as const;

export function CampaignRow({ campaign }: { campaign: Campaign }) {
  const intl = useIntl();
  const [dialog, setDialog] = useState<"give" | "edit">();
  const { bonus, open, budget, issued } = campaign;
  const close = () => setDialog(undefined);
  return (
    <li className="mission">
      <div className="row spread">
        <div className="row">
          <h3>{bonus.name}</h3>
          {!open && (
            <Badge>
              <FormattedMessage id="campaign.closed" defaultMessage="Closed" />
            </Badge>
          )}
        </div>
        <div className="row">
          {open && (
            <Button onPress={() => setDialog("give")}>
              <FormattedMessage id="campaign.give" defaultMessage="Give tickets" />
            </Button>
          )}
          <Button onPress={() => setDialog("edit")}>
            <FormattedMessage id="seasons.edit" defaultMessage="Edit" />
          </Button>
        </div>
      </div>
      <p className="small opening">
        <FormattedMessage
          id="campaign.ticket"
          defaultMessage="{ticket}. {games}"
          values={{ ticket: <BonusTicket bonus={bonus} />, games: <BonusGames {...bonus} /> }}
        />
      </p>
      <dl className="campaign-counts">
        {COUNTS.map((count) => (
          <div key={count}>
            <dt>{intl.formatMessage(counts[count])}</dt>
            <dd className="figure">{intl.formatNumber(campaign[count])}</dd>
          </div>
        ))}
      </dl>
      <p className="soft small">
        <FormattedMessage
          id="campaign.left"
          defaultMessage="{left} left of {budget} · Tickets last {days, plural, one {a day} other {# days}}{price, plural, =0 {} one { · On offer for # point} other { · On offer for # points}}"
          values={{
            left: <Money value={budget - issued * bonus.value} code={bonus.currency} />,
            budget: <Money value={budget} code={bonus.currency} />,
            days: bonus.days,
            price: open ? (bonus.price ?? 0) : 0,
          }}
        />
      </p>
      {dialog === "give" && <GrantDialog bonus={bonus} onClose={close} />}
      {dialog === "edit" && <CampaignDialog campaign={campaign} onClose={close} />}
    </li>
  );
}
