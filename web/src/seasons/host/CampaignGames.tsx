import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { useMe } from "../../api/session";
import type { Bonus } from "../../generated/http";
import { listingFor } from "../../lobby/listing";
import { isFor } from "../../money/useTickets";
import { listed } from "../../tournament/listings";
import { Button, TextArea } from "../../ui";

export const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

interface CampaignGamesProps {
  kind: Bonus["kind"];
  currency: string;
  value: string;
  onChange: (value: string) => void;
  /** Told what a ticket to the game that was just added must be worth. */
  onPrice: (price: number) => void;
}

const MOST_SUGGESTED = 8;

/** Games go by name, so that a campaign covers each night of a tournament that repeats. */
export function CampaignGames({ kind, currency, value, onChange, onPrice }: CampaignGamesProps) {
  const lobby = useQuery(listingFor(useMe().id)).data;
  const tables = (lobby?.tables ?? [])
    .filter(({ settings }) => settings.free_blinds && settings.currency === currency)
    .map(({ name, settings }) => [name, settings.big_blind] as const);
  const tournaments = (lobby ? listed(lobby) : [])
    .filter(({ settings }) => Boolean(settings.twister) === (kind === "twister") && settings.currency === currency)
    .filter(({ settings }) => settings.buy_in > 0 && !settings.seats_only)
    .map(({ name, settings }) => [name, settings.buy_in + settings.fee] as const);
  const games = linesOf(value);
  const open = [...new Map(kind === "free-blind" ? tables : tournaments)];
  const suggested = open.filter(([name]) => games.length === 0 || !isFor({ games }, name)).slice(0, MOST_SUGGESTED);
  function add(name: string, price: number | undefined) {
    onChange([...games, name].join("\n"));
    if (price) onPrice(price);
  }
  return (
    <>
      <TextArea
        name="games"
        rows={2}
        label={<FormattedMessage id="campaign.games" defaultMessage="Its games" />}
        description={
          <FormattedMessage
            id="campaign.gamesHint"
            defaultMessage="Their full names, one on a line. Leave it empty for every game that takes such a ticket."
          />
        }
        value={value}
        onChange={onChange}
      />
      {suggested.length > 0 && (
        <div className="row">
          {suggested.map(([name, price]) => (
            <Button key={name} size="compact" icon="plus" onPress={() => add(name, price)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
