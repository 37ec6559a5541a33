import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../../api/client";
import type { WallGame, WallLists } from "../../generated/http";
import type { CashSettings } from "../../generated/socket";
import { gamesName } from "../../lobby/features";
import { Figure } from "../../money/Figure";
import { stakesName } from "../../table/games";
import { Icon } from "../../ui";
import { TableChips } from "../lobby/TableChips";
import { Frame } from "./Frame";
import { PageMark, useTurns } from "./Turning";
import { useWall } from "./useWall";
import "./lists.css";

const MOST_GAMES = 4;
const MOST_TOURNAMENTS = 3;
const TABLES_IN_A_COLUMN = 3;
const NAMES_IN_A_COLUMN = 8;

function Game({ game: { currency, tables, waiting, ...game }, columns }: { game: WallGame; columns: number }) {
  const intl = useIntl();
  const settings = game.settings as CashSettings;
  const room = columns * NAMES_IN_A_COLUMN;
  const names = waiting.length > room ? waiting.slice(0, room - 1) : waiting;
  return (
    <section className="wall-panel wall-game">
      <div>
        <h2>{settings.name}</h2>
        <p className="soft">
          <strong>{stakesName(intl, settings, currency)}</strong> {gamesName(intl, settings)}
        </p>
      </div>
      <TableChips tables={tables} most={columns * TABLES_IN_A_COLUMN} />
      <h3>
        <FormattedMessage
          id="wall.waiting"
          defaultMessage="{count, plural, =0 {Nobody waiting} other {# waiting}}"
          values={{ count: waiting.length }}
        />
      </h3>
      <ol className="wall-names">
        {names.map((name, index) => (
          <li key={index}>
            <span>{index + 1}</span>
            <bdi>{name}</bdi>
          </li>
        ))}
        {names.length < waiting.length && (
          <li className="soft">
            <span />
            <FormattedMessage
              id="wall.more"
              defaultMessage="and {count} more"
              values={{ count: waiting.length - names.length }}
            />
          </li>
        )}
      </ol>
    </section>
  );
}

function Lists({ lists, token }: { lists: WallLists; token: string }) {
  const games = useTurns(lists.games, MOST_GAMES);
  const tournaments = useTurns(lists.tournaments, MOST_TOURNAMENTS);
  return (
    <>
      {games.items.length > 0 ? (
        <div className="wall-games">
          {games.items.map((game, index) => (
            <Game key={index} game={game} columns={Math.floor(MOST_GAMES / games.items.length)} />
          ))}
        </div>
      ) : (
        <p className="wall-empty">
          <FormattedMessage id="wall.noGames" defaultMessage="No cash game is open. Ask the floor to start a list." />
        </p>
      )}
      <PageMark {...games} />
      <footer className="wall-foot">
        {lists.jackpot > 0 && (
          <section className="wall-panel wall-jackpot">
            <h2>
              <FormattedMessage id="jackpotBanner.title" defaultMessage="Bad beat jackpot" />
            </h2>
            <Figure value={lists.jackpot} currency={lists.jackpot_currency} />
          </section>
        )}
        {tournaments.items.map(({ id, name, phase, entrants }) => (
          <Link key={id} href={`/wall/${token}/tournament/${id}`} className="wall-panel wall-event">
            <strong>{name}</strong>
            <span className="soft">
              <FormattedMessage
                id="wall.event"
                defaultMessage="{phase, select, running {Running} other {Registering}} · {entrants, plural, one {# entry} other {# entries}}"
                values={{ phase, entrants }}
              />
            </span>
            <Icon name="forward" />
          </Link>
        ))}
      </footer>
    </>
  );
}

export function ListsWall({ token }: { token: string }) {
  const wall = useWall([token], (signal) =>
    answer(api.GET("/api/wall/{token}", { params: { path: { token } }, signal })),
  );
  return (
    <Frame wall={wall} title={wall.shown?.room_name}>
      {(lists) => <Lists lists={lists} token={token} />}
    </Frame>
  );
}
