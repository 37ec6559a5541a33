import { useMutation } from "@tanstack/react-query";
import { FormattedMessage, useIntl } from "react-intl";
import type { Entries, OwnEntry, Progress, TournamentSettings } from "../generated/socket";
import { useRefusalText } from "../refusals/useRefusalText";
import { Button, toast } from "../ui";
import { useDirector } from "./director";
import { EnterButton, send, type Look, type Verb } from "./Enter";
import { playDayName } from "./names";

interface Door {
  game: string;
  settings: TournamentSettings;
  progress: Progress;
  own: Entries;
}

export function Unregister({ game, entry, size }: Look & { game: string; entry: OwnEntry }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const leaving = useMutation({
    mutationFn: () => send(game, { type: "unregister", entry: entry.id }),
    onSuccess: () =>
      toast(
        intl.formatMessage(
          {
            id: "register.left",
            defaultMessage:
              "Unregistered. You have {ticket, select, true {your ticket back} other {back what you paid}}.",
          },
          { ticket: String(entry.by_ticket) },
        ),
      ),
    onError: (error) => toast(refusalText(error), "bad"),
  });
  return (
    <Button size={size} isPending={leaving.isPending} onPress={() => leaving.mutate()}>
      <FormattedMessage
        id="register.unregister"
        defaultMessage="{queued, select, true {Leave the waiting list} other {Unregister}}"
        values={{ queued: String(entry.status === "waiting") }}
      />
    </Button>
  );
}

export function isOpen({ phase, days, clock, day: today }: Progress, day: number): boolean {
  const running = phase === "running";
  return day === today
    ? phase === "registering" || (running && clock.registration_ends !== null)
    : day > today && days[day]?.number === 1 && (running || phase === "registering");
}

/** How the member could enter on that day, if at all. `own` is as last told, so `progress` says what is still open. */
export function verbFor({ settings, progress, own }: Door, day: number): Verb | null {
  const { phase, days } = progress;
  const today = day === progress.day;
  const running = phase === "running";
  const allowed =
    days.length > 0 ? own.open_days.includes(day) || (own.entries.length === 0 && !own.objection) : own.may_register;
  if (!isOpen(progress, day) || !allowed) return null;
  if ((today ? progress.left : (days[day]?.entries ?? 0)) >= settings.max_players)
    return today && settings.waiting_list ? "queue" : null;
  const entries = own.entries.filter((entry) => entry.day === day);
  if (entries.some(({ status }) => status !== "out")) return "another";
  return entries.length > 0 ? "again" : today && running ? "late" : "register";
}

/** The ways into and out of one day. A tournament without flights has only day 0. */
export function DayButtons({
  day,
  told = false,
  size,
  variant,
  ...door
}: Door & Look & { day: number; told?: boolean }) {
  const intl = useIntl();
  const { game, settings, progress, own } = door;
  const verb = verbFor(door, day);
  const flight =
    progress.days.length > 0 ? { index: day, name: playDayName(intl, progress.days, day), told } : undefined;
  const leavable = ["waiting", "booked", progress.phase === "registering" && "registered"];
  const unplayed = own.entries.findLast((entry) => entry.day === day && leavable.includes(entry.status));
  return (
    <>
      {verb && <EnterButton game={game} settings={settings} verb={verb} day={flight} size={size} variant={variant} />}
      {unplayed && <Unregister game={game} entry={unplayed} size={size} />}
    </>
  );
}

/** The member's way into the tournament, on the first day that is open, or out of it. Nothing if there is neither. */
export function RegisterButton({ game, ...look }: Look & { game: string }) {
  const { billing, progress, entries: own, gone } = useDirector(game);
  if (!billing || !progress || !own || gone) return null;
  const door = { game, settings: billing.settings, progress, own };
  const day = [...progress.days.keys()].find((index) => verbFor(door, index)) ?? progress.day;
  return <DayButtons {...door} {...look} day={day} told />;
}
