import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Suspense, useEffect, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useCurrency, useMe } from "../api/session";
import { Figure } from "../money/Figure";
import { AskForChips } from "../people/AskForChips";
import { useRefusalText } from "../refusals/useRefusalText";
import { connection } from "../socket/connection";
import { Card } from "../table/felt/Card";
import { Button, Page, toast } from "../ui";
import { Invite } from "./Invite";
import { listingFor } from "./listing";
import { NewTable } from "./NewTable";
import { TableList } from "./TableList";
import "./lobby.css";

const FANNED = ["Qc", "Kd", "As"];

function Practice() {
  const [, navigate] = useLocation();
  const refusalText = useRefusalText();
  const practice = useMutation({
    mutationFn: () => answer(api.POST("/api/practice")),
    onSuccess: ({ game }) => navigate(`/table/${game}`),
    onError: (error) => toast(refusalText(error), "bad"),
  });
  return (
    <section className="panel practice">
      <h2>
        <FormattedMessage id="lobby.practice" defaultMessage="Deal me in" />
      </h2>
      <p>
        <FormattedMessage id="lobby.practiceHint" defaultMessage="A table of your own, with free practice chips." />
      </p>
      <Button variant="primary" size="large" isPending={practice.isPending} onPress={() => practice.mutate()}>
        <FormattedMessage id="lobby.play" defaultMessage="Play against bots" />
      </Button>
      <div className="fan" aria-hidden>
        {FANNED.map((card, order) => (
          <Card key={card} card={card} order={order} />
        ))}
      </div>
    </section>
  );
}

function Wallet() {
  const currency = useCurrency("chips");
  return (
    <section className="panel wallet">
      <div>
        <h2>
          <FormattedMessage id="lobby.wallet" defaultMessage="Your wallet" />
        </h2>
        <p className="balance">
          <Figure value={useMe().wallets[currency.code] ?? 0} currency={currency} />
        </p>
      </div>
      <AskForChips />
    </section>
  );
}

export function LobbyPage() {
  const intl = useIntl();
  const { permissions, id } = useMe();
  const [dialog, setDialog] = useState<"table" | "invite" | null>(null);
  const { tables } = useSuspenseQuery(listingFor(id)).data;
  useEffect(() => {
    connection.watchLobby(true);
    return () => connection.watchLobby(false);
  }, []);
  const hosts = permissions.includes("run-tables");
  const actions = (
    <>
      {permissions.includes("invite") && (
        <Button icon="invite" onPress={() => setDialog("invite")}>
          <FormattedMessage id="lobby.invite" defaultMessage="Invite" />
        </Button>
      )}
      {hosts && (
        <Button icon="plus" onPress={() => setDialog("table")}>
          <FormattedMessage id="lobby.newTable" defaultMessage="New table" />
        </Button>
      )}
    </>
  );
  return (
    <Page title={intl.formatMessage({ id: "lobby.title", defaultMessage: "Lobby" })} actions={actions}>
      <div className="lobby-top">
        <Practice />
        <Wallet />
      </div>
      <TableList tables={tables} hosts={hosts} />
      {dialog === "table" && <NewTable taken={tables.map(({ name }) => name)} onClose={() => setDialog(null)} />}
      <Suspense>{dialog === "invite" && <Invite onClose={() => setDialog(null)} />}</Suspense>
    </Page>
  );
}
