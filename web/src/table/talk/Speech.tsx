import { useEffect, useState } from "react";
import type { ChatLine } from "../../generated/socket";
import { connection } from "../../socket/connection";
import { useChatLines } from "./Chat";
import { useTalk } from "./context";

const SHOWN_MS = 5000;

function Bubble({ line }: { line: ChatLine }) {
  const [left, setLeft] = useState(() => line.at + SHOWN_MS - connection.now());
  useEffect(() => {
    const timer = setTimeout(() => setLeft(0), left);
    return () => clearTimeout(timer);
  }, [left]);
  if (left <= 0) return null;
  return (
    <p>
      <bdi className="chat-author">{line.nickname}</bdi> <bdi>{line.text}</bdi>
    </p>
  );
}

/** The newest line of chat, for a moment. It lies over the table's name, so that it never hides a card. */
export function Speech() {
  const { viewer } = useTalk();
  const line = useChatLines().findLast(({ player }) => player !== viewer);
  return (
    <div className="speech" role="status">
      {line && <Bubble key={line.id} line={line} />}
    </div>
  );
}
