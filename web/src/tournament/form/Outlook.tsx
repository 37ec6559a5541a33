import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import type { Draft as Asked } from "../../generated/http";
import type { TournamentSettings } from "../../generated/socket";
import { useRefusalText } from "../../refusals/useRefusalText";
import { useSettled } from "../../ui/useSettled";
import { lengthName } from "../names";
import { isComplete, settingsOf, useDraft } from "./draft";
import { MOST_PLAYERS, NumberField } from "./fields";
import { Payouts, Pools, type Outlined } from "./Payouts";

const USUAL_FIELD = 20;

function Length({ asked, players }: { asked: string | null; players: number }) {
  const intl = useIntl();
  const settled = useSettled(asked, 1000);
  const { data, error } = useQuery({
    queryKey: ["forecast", settled],
    queryFn: () => answer(api.POST("/api/tournaments/forecast", { body: JSON.parse(settled ?? "") as Asked })),
    enabled: settled !== null,
    staleTime: "static",
  });
  if (asked === null || (error && settled === asked)) return null;
  if (!data || settled !== asked)
    return (
      <span className="soft">
        <FormattedMessage id="outlook.working" defaultMessage="Working out how long it takes…" />
      </span>
    );
  return (
    <FormattedMessage
      id="outlook.length"
      defaultMessage="About {length} for {players, number} players"
      values={{ length: lengthName(intl, Math.max(5, Math.round(data.minutes / 5) * 5)), players }}
    />
  );
}

/** Neither answer depends on names, the day or who may enter. */
function nameless({ satellite, ...settings }: TournamentSettings): TournamentSettings {
  const live = satellite?.package && {
    target_name: "-",
    package: { ...satellite.package, organiser: "-", description: "" },
  };
  return {
    ...settings,
    name: "-",
    starts_at: null,
    repeat: null,
    groups: [],
    satellite: satellite && { ...satellite, ...live, target: null },
  };
}

async function outline(body: { settings: TournamentSettings; players: number }): Promise<Outlined> {
  return { ...(await answer(api.POST("/api/tournaments/outline", { body }))), settings: body.settings };
}

/** The length and the prizes for the field that the host expects. */
export function Outlook() {
  const { draft } = useDraft();
  const refusalText = useRefusalText(draft.currency);
  const [expected, setExpected] = useState(USUAL_FIELD);
  const scheduled = draft.start === "scheduled";
  const players = scheduled ? Math.max(draft.min_players, Math.min(expected, draft.max_players)) : draft.max_players;
  const settings = nameless(settingsOf(draft));
  const aimless = draft.satellite && !draft.satellite.target && !draft.satellite.package;
  const asked = !aimless && isComplete([settings, players]) ? JSON.stringify({ settings, players }) : null;
  const settled = useSettled(asked, 250);
  const { data, error } = useQuery({
    queryKey: ["outline", settled],
    queryFn: () => outline(JSON.parse(settled ?? "") as { settings: TournamentSettings; players: number }),
    enabled: settled !== null,
    staleTime: "static",
    placeholderData: keepPreviousData,
  });
  if (aimless) return null;
  return (
    <section className="outlook">
      <header>
        <div aria-live="polite">
          <strong>
            <Length asked={error ? null : asked} players={players} />
          </strong>
          <p className="soft">
            {error && refusalText(error)}
            {data && asked && <Pools outline={data} />}
          </p>
        </div>
        {scheduled && (
          <NumberField
            name="players"
            label={<FormattedMessage id="outlook.players" defaultMessage="Players you expect" />}
            min={2}
            max={MOST_PLAYERS}
            value={expected}
            onChange={setExpected}
          />
        )}
      </header>
      {data && asked && <Payouts outline={data} />}
    </section>
  );
}
