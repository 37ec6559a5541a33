import type { Refusal } from "../refusals/refusal";
import { connection, type GameMessage } from "../socket/connection";
import type { Store } from "../ui/store";
import { Inspector, type Memory } from "./inspector";
import { seedKey, turnOf } from "./seeds";
import { NO_FINDINGS, type Findings } from "./verdict";

const FINAL_REFUSALS = ["already-seeded", "seed-too-late", "not-seated"];

/** Sends the viewer's seeds to one table and checks its hands. Give each of its messages to the function returned. */
export function inspect(
  address: string,
  viewer: string,
  findings: Store<Findings>,
  Kind = Inspector,
): (message: GameMessage) => void {
  const name = `fullring.seeds.${viewer}.${address}`;
  let stored = sessionStorage.getItem(name);
  const memory = stored ? (JSON.parse(stored) as Memory) : { sent: {}, findings: NO_FINDINGS };
  const inspector = new Kind(viewer, seedKey(), memory);
  let begun = false;

  function remember() {
    const now = JSON.stringify(inspector.memory);
    if (now !== stored) sessionStorage.setItem(name, (stored = now));
  }

  return (message) => {
    begun ||= message.type === "snapshot";
    if (!begun || (message.type !== "snapshot" && message.type !== "update")) return;
    const events = message.type === "snapshot" ? message.parts : [...message.public, ...message.private];
    for (const [commitment, sent] of inspector.take(events, message.type === "snapshot"))
      void connection
        .do(address, { type: "seed", turn: turnOf(commitment), seed: sent.seed })
        .then(
          () => (sent.state = "taken"),
          ({ code }: Refusal) => {
            if (sent.state === "flying") sent.state = FINAL_REFUSALS.includes(code) ? "refused" : "lost";
          },
        )
        .then(remember);
    remember();
    if (inspector.findings !== findings.get()) findings.set(inspector.findings);
  };
}
