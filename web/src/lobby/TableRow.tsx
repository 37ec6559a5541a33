import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency, useMe } from "../api/session";
import type { CashListing } from "../generated/http";
import type { CashSettings } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { useRefusalText } from "../refusals/useRefusalText";
import { stakesName } from "../table/games";
import { isApiBot } from "../people/bots";
import { Badge, Button, LinkButton, toast } from "../ui";
import { featureNames, featuresOf, gamesName, rakeName } from "./features";
import { usePlayedFor } from "./usePlayedFor";
import { standing, waitFromAfar } from "./waiting";

/** The HTTP types let a request leave settings out, but an answer has them all. */
export type Listed = CashListing & { settings: CashSettings };

/** The table from above, with a dot for each seat. */
export function SeatMap({ seats, taken }: { seats: number; taken: number }) {
  return (
    <svg className="seat-map" viewBox="-32 -22 64 44" aria-hidden>
      <ellipse rx="22" ry="12.5" />
      {Array.from({ length: seats }, (_, seat) => {
        const angle = (2 * Math.PI * seat) / seats;
        return (
          <circle
            key={seat}
            className={seat < taken ? "taken" : ""}
            r="3"
            cx={-28 * Math.sin(angle)}
            cy={18.5 * Math.cos(angle)}
          />
        );
      })}
    </svg>
  );
}

export function Fact({ name, children }: { name: ReactNode; children: ReactNode }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function StakeFacts({ settings }: { settings: CashSettings }) {
  const intl = useIntl();
  const currency = useCurrency(settings.currency);
  const format = useFormatAmount(currency);
  const { rake, ante, antes, limit, max_buy_in } = settings;
  const by = limit === "fixed-limit" ? "bets" : antes === "alone" ? "antes" : "blinds";
  return (
    <>
      <Fact
        name={
          <FormattedMessage
            id="lobby.stakes"
            defaultMessage="{by, select, bets {Bets} antes {Min bet} other {Blinds}}"
            values={{ by }}
          />
        }
      >
        {by === "antes" ? format(settings.big_blind) : stakesName(intl, { ...settings, ante: 0 }, currency)}
        {ante > 0 && (
          <small>
            <FormattedMessage
              id="lobby.ante"
              defaultMessage="{antes, select, bigBlind {BB ante {ante}} alone {Ante {ante}, no blinds} other {Ante {ante}}}"
              values={{ antes: antes === "big-blind" ? "bigBlind" : antes, ante: format(ante) }}
            />
          </small>
        )}
      </Fact>
      <Fact name={<FormattedMessage id="lobby.buyIn" defaultMessage="Buy-in" />}>
        <FormattedMessage
          id="lobby.range"
          defaultMessage="{least}{most, select, none { or more} other {–{most}}}"
          values={{ least: format(settings.min_buy_in), most: max_buy_in === null ? "none" : format(max_buy_in) }}
        />
      </Fact>
      <Fact name={<FormattedMessage id="lobby.rake" defaultMessage="Rake" />}>
        {rake ? (
          rakeName(intl, rake.basis_points, rake.cap, currency)
        ) : (
          <FormattedMessage id="lobby.noRake" defaultMessage="None" />
        )}
      </Fact>
    </>
  );
}

function Facts({ table: { settings, players, waiting, tournament } }: { table: Listed }) {
  return (
    <dl className="table-facts">
      <StakeFacts settings={settings} />
      <Fact name={<FormattedMessage id="lobby.players" defaultMessage="Players" />}>
        <FormattedMessage
          id="lobby.taken"
          defaultMessage="{playing, select, true {In play} other {{taken} of {seats}}}"
          values={{ playing: Boolean(tournament), taken: players.length, seats: settings.seats }}
        />
        {waiting.length > 0 && (
          <small>
            <FormattedMessage id="lobby.waiting" defaultMessage="{count} waiting" values={{ count: waiting.length }} />
          </small>
        )}
      </Fact>
    </dl>
  );
}

function WaitButton({ table: { id, name }, waits }: { table: Listed; waits: boolean }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const wait = useMutation({
    mutationFn: () => waitFromAfar(id, !waits),
    onError: (error) => toast(refusalText(error), "bad"),
  });
  const action = intl.formatMessage(
    { id: "lobby.wait", defaultMessage: "{waits, select, true {Stop waiting} other {Wait for a seat}}" },
    { waits: String(waits) },
  );
  return (
    <Button
      size="compact"
      isPending={wait.isPending}
      aria-label={intl.formatMessage({ id: "lobby.enterTable", defaultMessage: "{action}: {name}" }, { action, name })}
      onPress={() => wait.mutate()}
    >
      {action}
    </Button>
  );
}

export function Title({ settings, paused }: { settings: CashSettings; paused: boolean }) {
  const playedFor = usePlayedFor();
  return (
    <div className="row">
      <h3>{settings.name}</h3>
      {paused && (
        <Badge tone="accent">
          <FormattedMessage id="lobby.paused" defaultMessage="Paused" />
        </Badge>
      )}
      {settings.currency !== "chips" && <Badge>{playedFor(settings.currency)}</Badge>}
      {settings.api_bots && (
        <Badge>
          <FormattedMessage id="lobby.apiBots" defaultMessage="Bots allowed" />
        </Badge>
      )}
      {settings.groups.map((group) => (
        <Badge key={group}>{group}</Badge>
      ))}
    </div>
  );
}

export function TableRow({ table }: { table: Listed }) {
  const intl = useIntl();
  const { id, name, settings, players, nicknames, waiting, paused, tournament, kept_for = [] } = table;
  const viewer = useMe().id;
  const seated = [...players, ...kept_for].includes(viewer);
  const { place, maySit } = standing(waiting, viewer, settings.seats - players.length - kept_for.length);
  const state = seated ? "seated" : tournament ? "playing" : !maySit ? "full" : place ? "offered" : "open";
  const marked = nicknames.map((nickname, place) =>
    isApiBot(players[place] ?? "")
      ? intl.formatMessage({ id: "lobby.bot", defaultMessage: "{nickname} (bot)" }, { nickname })
      : nickname,
  );
  const action = intl.formatMessage(
    {
      id: "lobby.enter",
      defaultMessage: "{state, select, seated {Return} full {Watch} playing {Open} offered {Take seat} other {Join}}",
    },
    { state },
  );
  return (
    <li className="table-row">
      <SeatMap seats={settings.seats} taken={players.length} />
      <div className="table-about">
        <Title settings={settings} paused={paused} />
        <p className="soft small">
          <FormattedMessage
            id="lobby.about"
            defaultMessage="{game}{count, plural, =0 {} other { · {players}}}"
            values={{
              game: gamesName(intl, settings),
              count: nicknames.length,
              players: intl.formatList(marked, { type: "unit" }),
            }}
          />
        </p>
      </div>
      <Facts table={table} />
      <p className="table-features">
        {tournament && (
          <Badge tone="accent">
            <FormattedMessage id="lobby.playingTournament" defaultMessage="Playing a tournament" />
          </Badge>
        )}
        {featuresOf(settings).map((feature) => (
          <Badge key={feature} tone={feature === "jackpot" ? "good" : "plain"}>
            {intl.formatMessage(featureNames[feature])}
          </Badge>
        ))}
      </p>
      <LinkButton
        href={`/table/${id}`}
        variant={state === "seated" || state === "offered" ? "primary" : "plain"}
        label={intl.formatMessage({ id: "lobby.enterTable", defaultMessage: "{action}: {name}" }, { action, name })}
      >
        {action}
      </LinkButton>
      {(state === "full" || state === "offered") && (
        <div className={place ? "table-queue waits" : "table-queue"}>
          <p role="status">
            <FormattedMessage
              id="lobby.place"
              defaultMessage="{state, select, offered {A seat is kept for you.} other {{place, selectordinal, =0 {No seat is free.} =1 {You are next.} one {You are #st in line.} two {You are #nd in line.} few {You are #rd in line.} other {You are #th in line.}}}}"
              values={{ state, place }}
            />
          </p>
          <WaitButton table={table} waits={place > 0} />
        </div>
      )}
    </li>
  );
}
