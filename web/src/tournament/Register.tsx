import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { queries } from "../api/queries";
import { refreshSession, useCurrency, useMe } from "../api/session";
import type { PlayerCommand } from "../generated/socket";
import { formatAmount } from "../money/amount";
import { useCurrencyName } from "../money/currencies";
import { AskForChips } from "../people/AskForChips";
import { useRefusalText } from "../refusals/useRefusalText";
import { Banner, Button, ChoiceCards, Dialog, Form, SubmitButton, toast } from "../ui";
import type { ButtonProps } from "../ui/Button";
import { sendUnwatched, useDirector } from "./director";
import { useSum, useWaysToPay, type Priced, type Way } from "./paying";

type Look = Pick<ButtonProps, "size" | "variant">;

const verbs: Record<"register" | "late" | "again" | "queue", MessageDescriptor> = defineMessages({
  register: { id: "register.register", defaultMessage: "Register" },
  late: { id: "register.late", defaultMessage: "Join late" },
  again: { id: "register.again", defaultMessage: "Re-enter" },
  queue: { id: "register.queue", defaultMessage: "Join the waiting list" },
});

async function send(game: string, command: PlayerCommand): Promise<void> {
  await sendUnwatched(game, command);
  await Promise.all([refreshSession(), queries.invalidateQueries({ queryKey: ["lobby"] })]);
}

function enter(game: string, way: Way): Promise<void> {
  const ticket = "ticket" in way ? way.ticket.id : null;
  return send(game, {
    type: "register",
    ticket,
    pays_in: "purse" in way && way.purse.rate ? way.key : null,
    day: null,
    traveller: null,
    boosts: true,
  });
}

function useWayNames(): (way: Way) => { value: string; label: string; description: string } {
  const intl = useIntl();
  const nameOf = useCurrencyName();
  return (way) => {
    if ("ticket" in way)
      return {
        value: way.key,
        label: intl.formatMessage({ id: "register.ticket", defaultMessage: "Ticket" }),
        description: intl.formatMessage(
          { id: "register.ticketNote", defaultMessage: "Covers it all. Good until {until, date, medium}." },
          { until: way.ticket.expires_at },
        ),
      };
    const { currency, balance, rate } = way.purse;
    const [cost, held] = [way.cost, balance].map((amount) => formatAmount(amount, currency, intl.locale));
    return {
      value: way.key,
      label: intl.formatMessage({ id: "register.wallet", defaultMessage: "{name} wallet" }, { name: nameOf(way.key) }),
      description: intl.formatMessage(
        {
          id: "register.walletNote",
          defaultMessage:
            "You pay {cost} {code} of your {held}.{exchanged, select, true { A prize or refund is changed back at the same rate.} other {}}",
        },
        { cost, held, code: currency.code, exchanged: String(rate !== null) },
      ),
    };
  };
}

interface EnterProps extends Look {
  game: string;
  settings: Priced & { name: string };
  verb: keyof typeof verbs;
}

function PayDialog({ game, settings, verb, ways, onClose }: EnterProps & { ways: Way[]; onClose: () => void }) {
  const currency = useCurrency(settings.currency);
  const sum = useSum(currency);
  const nameOf = useWayNames();
  const [key, setKey] = useState<string>();
  const way = ways.find((one) => one.key === key) ?? ways[0];
  const price = sum(settings.buy_in + settings.fee);
  const wallet = sum(useMe().wallets[currency.code] ?? 0);
  return (
    <Dialog title={settings.name} onClose={onClose}>
      {way ? (
        <Form currency={currency} onSubmit={() => enter(game, way).then(onClose)}>
          <ChoiceCards
            name="pays_in"
            label={<FormattedMessage id="register.payWith" defaultMessage="Pay {price} with" values={{ price }} />}
            options={ways.map(nameOf)}
            value={way.key}
            onChange={setKey}
          />
          <SubmitButton>
            <FormattedMessage {...verbs[verb]} />
          </SubmitButton>
        </Form>
      ) : (
        <>
          <Banner tone="accent">
            <FormattedMessage
              id="register.short"
              defaultMessage="An entry costs {price}, and your wallet holds {wallet}."
              values={{ price, wallet }}
            />
          </Banner>
          <AskForChips />
        </>
      )}
    </Dialog>
  );
}

/** One press, unless there is a choice of ways to pay or an exchange to show. It needs no watch on the tournament. */
export function EnterButton({ size, variant = "primary", ...entry }: EnterProps) {
  const intl = useIntl();
  const { game, settings, verb } = entry;
  const currency = useCurrency(settings.currency);
  const sum = useSum(currency);
  const refusalText = useRefusalText(currency);
  const ways = useWaysToPay(settings);
  const [choosing, setChoosing] = useState(false);
  const paying = useMutation({
    mutationFn: (way: Way) => enter(game, way),
    onError: (error) => toast(refusalText(error), "bad"),
  });
  const only = ways?.length === 1 ? ways.find((way) => "ticket" in way || !way.purse.rate) : undefined;
  const price = settings.buy_in + settings.fee;
  const text = intl.formatMessage(
    {
      id: "register.button",
      defaultMessage: "{verb} · {by, select, ticket {ticket} free {free} other {{price}}}",
    },
    { verb: intl.formatMessage(verbs[verb]), price: sum(price), by: price === 0 ? "free" : (only?.key ?? "") },
  );
  return (
    <>
      <Button
        size={size}
        variant={variant}
        aria-label={intl.formatMessage(
          { id: "lobby.enterTable", defaultMessage: "{action}: {name}" },
          { action: text, name: settings.name },
        )}
        isPending={!ways || paying.isPending}
        onPress={() => (only ? paying.mutate(only) : setChoosing(true))}
      >
        {text}
      </Button>
      {choosing && ways && <PayDialog {...entry} ways={ways} onClose={() => setChoosing(false)} />}
    </>
  );
}

function Unregister({ game, entry, queued, size }: Look & { game: string; entry: number; queued: boolean }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const leaving = useMutation({
    mutationFn: () => send(game, { type: "unregister", entry }),
    onSuccess: () =>
      toast(intl.formatMessage({ id: "register.left", defaultMessage: "Unregistered. You have back what you paid." })),
    onError: (error) => toast(refusalText(error), "bad"),
  });
  return (
    <Button size={size} isPending={leaving.isPending} onPress={() => leaving.mutate()}>
      <FormattedMessage
        id="register.unregister"
        defaultMessage="{queued, select, true {Leave the waiting list} other {Unregister}}"
        values={{ queued: String(queued) }}
      />
    </Button>
  );
}

/** The member's way into the tournament, or out of it before it starts. Nothing if there is neither. */
export function RegisterButton({ game, ...look }: Look & { game: string }) {
  const { billing, progress, entries: own, gone } = useDirector(game);
  if (!billing || !progress || !own || gone) return null;
  const { settings } = billing;
  const running = progress.phase === "running";
  const open = progress.phase === "registering" || (running && progress.clock.registration_ends !== null);
  const full = (running ? progress.left : progress.entrants) >= settings.max_players;
  const unplayed = own.entries.findLast(({ status }) => status === "waiting" || status === "registered");
  const verb = full ? "queue" : own.entries.length > 0 ? "again" : running ? "late" : "register";
  return (
    <>
      {open && own.may_register && (!full || settings.waiting_list) && (
        <EnterButton game={game} settings={settings} verb={verb} {...look} />
      )}
      {unplayed && (unplayed.status === "waiting" || progress.phase === "registering") && (
        <Unregister game={game} entry={unplayed.id} queued={unplayed.status === "waiting"} {...look} />
      )}
    </>
  );
}
