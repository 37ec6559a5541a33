import { ClockWall } from "./ClockWall";
import { ListsWall } from "./ListsWall";

/** Both screens are one download, so that a wall can change between them while the room is down. */
export default function WallPage({ token, game }: { token: string; game?: string }) {
  return game ? <ClockWall key={game} token={token} game={game} /> : <ListsWall token={token} />;
}
