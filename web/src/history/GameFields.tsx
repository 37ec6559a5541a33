import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { answer, api } from "../api/client";
import { useSession } from "../api/session";
import type { PlayedGame } from "../generated/http";
import { useCurrencyName } from "../money/currencies";
import { gameName, stakesName } from "../table/games";
import { SelectField } from "../ui";
import type { Filters } from "./filters";
import { periodOf } from "./Period";

const moneys: Record<string, MessageDescriptor | undefined> = defineMessages({
  practice: { id: "history.practice", defaultMessage: "Practice chips" },
  tournament: { id: "history.tournamentChips", defaultMessage: "Tournaments" },
  "practice-tournament": { id: "history.practiceTournament", defaultMessage: "Practice tournaments" },
});
const kinds: Record<PlayedGame["kind"], MessageDescriptor> = defineMessages({
  cash: { id: "history.cash", defaultMessage: "Cash tables" },
  speed: { id: "history.speed", defaultMessage: "Speed Poker" },
  tournament: { id: "history.tournament", defaultMessage: "Tournaments" },
  live: { id: "history.live", defaultMessage: "Live tables" },
});

export function usePlayedGames() {
  return useQuery({ queryKey: ["hands", "games"], queryFn: () => answer(api.GET("/api/hands/games")) });
}

/** What the period and `GameFields` have chosen, as the API takes it. */
export function scopeOf(filters: Filters) {
  const [variant, limit] = filters.get("game").split(" ");
  const [small_blind, big_blind] = filters.get("stakes").match(/\d+/g)?.map(Number) ?? [];
  return {
    ...periodOf(filters),
    money: filters.get("money") || undefined,
    kind: (filters.get("kind") || undefined) as PlayedGame["kind"] | undefined,
    variant: (variant || undefined) as PlayedGame["variant"] | undefined,
    limit: limit as PlayedGame["limit"] | undefined,
    small_blind,
    big_blind,
  };
}

interface GameFieldsProps {
  filters: Filters;
  games: PlayedGame[];
  /** Given where one money must be chosen. */
  money?: string;
}

/** Each offers only what the player has played, and shows only if that leaves a choice. */
export function GameFields({ filters: { get, set }, games, money: needed }: GameFieldsProps) {
  const intl = useIntl();
  const currencyName = useCurrencyName();
  const { currencies } = useSession();
  const money = needed ?? get("money");
  const inMoney = games.filter((game) => !money || game.money === money);
  const oneMoney = new Set(inMoney.map((game) => game.money)).size === 1;
  const currency = oneMoney && currencies.find(({ code }) => code === inMoney[0]?.money);
  const any = { value: "", label: intl.formatMessage({ id: "history.any", defaultMessage: "Any" }) };
  const fields: Record<string, { label: ReactNode; choices: [string, string][] }> = {
    money: {
      label: <FormattedMessage id="history.money" defaultMessage="Played for" />,
      choices: games.map(({ money }) => [
        money,
        moneys[money] ? intl.formatMessage(moneys[money]) : currencyName(money),
      ]),
    },
    kind: {
      label: <FormattedMessage id="history.kind" defaultMessage="Where" />,
      choices: inMoney.map(({ kind }) => [kind, intl.formatMessage(kinds[kind])]),
    },
    game: {
      label: <FormattedMessage id="history.game" defaultMessage="Game" />,
      choices: inMoney.map((game) => [`${game.variant} ${game.limit}`, gameName(intl, game)]),
    },
    stakes: {
      label: <FormattedMessage id="history.blinds" defaultMessage="Blinds" />,
      choices: !currency
        ? []
        : inMoney
            .toSorted((a, b) => a.big_blind - b.big_blind)
            .map((game) => [
              `${game.small_blind}-${game.big_blind}`,
              stakesName(intl, { ...game, limit: "no-limit", ante: 0, antes: "each" }, currency),
            ]),
    },
  };
  return Object.entries(fields).map(([name, { label, choices }]) => {
    const options = [...new Map(choices)].map(([value, label]) => ({ value, label }));
    const isMoney = name === "money";
    if (options.length < 2 && !get(name)) return null;
    return (
      <SelectField
        key={name}
        name={name}
        label={label}
        options={isMoney && needed ? options : [any, ...options]}
        value={isMoney ? money : get(name)}
        onChange={(value) => set(isMoney ? { money: value, kind: "", game: "", stakes: "" } : { [name]: value })}
      />
    );
  });
}
