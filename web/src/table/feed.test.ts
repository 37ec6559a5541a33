import { beforeEach, expect, test, vi } from "vitest";
import type { AnyEvent, CashTable, Felt } from "../generated/socket";
import { HAND, TURN } from "./examples";
import { TableFeed } from "./feed";

const felt = (board: string, turn: number | null = null): Felt => ({
  type: "felt",
  hand: { ...HAND, boards: [board.match(/../g) ?? []], turn: turn === null ? null : { ...TURN, seat: turn } },
});
const pause = { type: "pause", ms: 1000 } as const;
const RUN_OUT = [felt("2c3c4c"), pause, felt("2c3c4c5d"), pause, felt("2c3c4c5d9h")];

function watching() {
  const refresh = vi.fn();
  const feed = new TableFeed("ana", refresh);
  const snapshot = (seq: number, board = "") =>
    feed.receive({ type: "snapshot", game: "g", seq, now: 0, parts: [felt(board)] });
  const update = (seq: number, events: AnyEvent[], own: AnyEvent[] = []) =>
    feed.receive({ type: "update", game: "g", seq, now: 0, public: events, private: own });
  snapshot(7);
  return { feed, refresh, snapshot, update, board: () => feed.state.get().parts.felt?.hand?.boards[0]?.join("") };
}

beforeEach(() => void vi.useFakeTimers());

test("a run-out shows a street at a time, and what follows it waits", () => {
  const { feed, update, board } = watching();
  update(8, RUN_OUT);
  update(8, [], [{ type: "stood-up", amount: 0, why: "left" }]);
  expect(board()).toBe("2c3c4c");
  vi.advanceTimersByTime(1999);
  expect([board(), feed.state.get().log]).toEqual(["2c3c4c5d", []]);
  vi.advanceTimersByTime(1);
  expect([board(), feed.state.get().log.length]).toEqual(["2c3c4c5d9h", 1]);
});

test("the viewer's own turn is never held back, but another's is", () => {
  const { update, board } = watching();
  update(8, RUN_OUT);
  update(9, [felt("", 1)]);
  expect(board()).toBe("2c3c4c");
  update(10, [felt("", 0)]);
  expect(board()).toBe("");
});

test("a snapshot ends a run-out for good", () => {
  const { update, snapshot, board } = watching();
  update(8, RUN_OUT);
  snapshot(20, "AsKsQs");
  vi.runAllTimers();
  expect(board()).toBe("AsKsQs");
});

test("a gap in the sequence shows nothing and asks for a snapshot", () => {
  const { update, refresh, board } = watching();
  update(9, [felt("2c3c4c")]);
  expect([board(), refresh.mock.calls.length]).toEqual(["", 1]);
});

test("after an interruption only a snapshot makes the table live", () => {
  const { feed, update, snapshot } = watching();
  feed.interrupt();
  update(8, [felt("2c3c4c")]);
  expect(feed.state.get().link).toBe("waiting");
  snapshot(8);
  expect(feed.state.get().link).toBe("live");
});

test("a line of chat that comes twice shows once", () => {
  const { feed } = watching();
  const line = (id: number) => ({ id, at: 0, player: "ben", nickname: "Ben", text: "gg" });
  feed.receive({ type: "chat", game: "g", lines: [line(2)] });
  feed.receive({ type: "chat", game: "g", lines: [line(1), line(2)] });
  expect(feed.state.get().chat.map(({ id }) => id)).toEqual([1, 2]);
});
