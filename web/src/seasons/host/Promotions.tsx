import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import type { Campaign, MissionReport } from "../../generated/http";
import { Loaded } from "../../people/Loaded";
import { useAction } from "../../people/useAction";
import { change } from "../../staff/desk";
import { StaffPage } from "../../staff/StaffPage";
import { Badge, Banner, Button, EmptyState } from "../../ui";
import { missionText, Prize, repeats, Task } from "../MissionWords";
import { useShortfalls } from "../useShortfalls";
import { CampaignDialog } from "./CampaignDialog";
import { CampaignRow } from "./CampaignRow";
import { MissionDialog } from "./MissionDialog";
import "../refusals";
import "../seasons.css";

function Shortfalls() {
  return useShortfalls().map(({ bonus, rewards, cause }) => (
    <Banner key={bonus.campaign} tone="accent">
      <FormattedMessage
        id="shortfall.why"
        defaultMessage="{rewards, plural, one {A ticket of {name} waits} other {# tickets of {name} wait}}, {cause, select, budget {as its budget is spent. Raise it under Edit} house {as the house’s account is short. Add to it under House} other {as their players hold too many tickets. They need only use some}}, and the wait ends by itself."
        values={{ rewards, cause, name: <strong>{bonus.name}</strong> }}
      />
    </Banner>
  ));
}

function MissionRow({ report: { mission, completed, ended_at } }: { report: MissionReport }) {
  const intl = useIntl();
  const [asked, setAsked] = useState(false);
  const params = { path: { id: mission.id } };
  const end = useAction(() => change(answer(api.POST("/api/missions/{id}/end", { params }))));
  return (
    <li className="offer">
      <div className="mission">
        <div className="row">
          <h3>{mission.name}</h3>
          <Badge tone={ended_at ? "plain" : "good"}>
            {ended_at ? (
              <FormattedMessage id="promotions.ended" defaultMessage="Ended" />
            ) : (
              intl.formatMessage(repeats[mission.repeats])
            )}
          </Badge>
          {mission.groups.map((group) => (
            <Badge key={group}>{group}</Badge>
          ))}
        </div>
        <p className="small">
          <Task mission={mission} />
        </p>
        <p className="soft small">
          <FormattedMessage
            id="promotions.completed"
            defaultMessage="Earns {prize} · {completed, plural, =0 {Not completed yet} one {Completed once} other {Completed # times}}"
            values={{ completed, prize: <Prize mission={mission} /> }}
          />
        </p>
      </div>
      {!ended_at && (
        <Button
          variant={asked ? "danger" : "plain"}
          isPending={end.isPending}
          onBlur={() => setAsked(false)}
          onPress={() => (asked ? end.mutate() : setAsked(true))}
        >
          <FormattedMessage
            id="promotions.end"
            defaultMessage="{asked, select, true {End for good} other {End}}"
            values={{ asked: String(asked) }}
          />
        </Button>
      )}
    </li>
  );
}

function Heading({ title, add, onAdd }: { title: ReactNode; add: ReactNode; onAdd: () => void }) {
  return (
    <div className="row spread">
      <h2>{title}</h2>
      <Button icon="plus" onPress={onAdd}>
        {add}
      </Button>
    </div>
  );
}

function Lists({ missions, campaigns }: { missions: MissionReport[]; campaigns: Campaign[] }) {
  const intl = useIntl();
  const [dialog, setDialog] = useState<"mission" | "campaign">();
  const close = () => setDialog(undefined);
  return (
    <>
      <section className="stack">
        <Heading
          title={intl.formatMessage(missionText.title)}
          add={<FormattedMessage id="mission.new" defaultMessage="New mission" />}
          onAdd={() => setDialog("mission")}
        />
        {missions.length === 0 ? (
          <EmptyState title={<FormattedMessage id="missions.none" defaultMessage="No mission is running" />}>
            <FormattedMessage
              id="promotions.noMissions"
              defaultMessage="Set one from a template, such as 100 raked hands in a week. It earns promotion points, or a campaign’s ticket."
            />
          </EmptyState>
        ) : (
          <ul className="rows">
            {missions.map((report) => (
              <MissionRow key={report.mission.id} report={report} />
            ))}
          </ul>
        )}
      </section>
      <section className="stack">
        <Heading
          title={<FormattedMessage id="promotions.campaigns" defaultMessage="Bonus campaigns" />}
          add={<FormattedMessage id="campaign.new" defaultMessage="New campaign" />}
          onAdd={() => setDialog("campaign")}
        />
        {campaigns.length === 0 ? (
          <EmptyState title={<FormattedMessage id="promotions.noCampaign" defaultMessage="There is no campaign yet" />}>
            <FormattedMessage
              id="promotions.noCampaignHint"
              defaultMessage="A campaign is a budget for tickets to the games that you choose. You can give them away, make them a mission’s reward, or offer them for points."
            />
          </EmptyState>
        ) : (
          <ul className="rows">
            {campaigns.map((campaign) => (
              <CampaignRow key={campaign.bonus.campaign} campaign={campaign} />
            ))}
          </ul>
        )}
      </section>
      {dialog === "mission" && <MissionDialog campaigns={campaigns.filter(({ open }) => open)} onClose={close} />}
      {dialog === "campaign" && <CampaignDialog onClose={close} />}
    </>
  );
}

function Overview() {
  const query = useQuery({ queryKey: ["staff", "promotions"], queryFn: () => answer(api.GET("/api/promotions")) });
  return <Loaded query={query}>{(promotions) => <Lists {...promotions} />}</Loaded>;
}

export default function Promotions() {
  return (
    <StaffPage>
      <Shortfalls />
      <Overview />
    </StaffPage>
  );
}
