import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useRefusalText } from "../refusals/useRefusalText";
import { Card } from "../table/felt/Card";
import type { Game } from "../table/games";
import { Button, Dialog, Form, SubmitButton, toast } from "../ui";
import { withUsualLimit } from "./form/draft";
import { GameFields } from "./GameFields";

const FANNED = ["Qc", "Kd", "As"];

function OtherGames({ onPlay, onClose }: { onPlay: (game: Game) => Promise<void>; onClose: () => void }) {
  const [game, setGame] = useState<Game>({ variant: "omaha", limit: "pot-limit" });
  const [limitChosen, setLimitChosen] = useState(false);
  function choose(change: Partial<Game>) {
    setGame({ ...game, ...withUsualLimit(change, limitChosen) });
    if (change.limit) setLimitChosen(true);
  }
  return (
    <Dialog title={<FormattedMessage id="practice.title" defaultMessage="Practise against bots" />} onClose={onClose}>
      <Form onSubmit={() => onPlay(game)}>
        <GameFields game={game} onChange={choose} />
        <SubmitButton>
          <FormattedMessage id="practice.submit" defaultMessage="Deal me in" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function Practice() {
  const [, navigate] = useLocation();
  const refusalText = useRefusalText();
  const [choosing, setChoosing] = useState(false);
  async function play(body: Game | null) {
    navigate(`/table/${(await answer(api.POST("/api/practice", { body }))).game}`);
  }
  const usual = useMutation({ mutationFn: () => play(null), onError: (error) => toast(refusalText(error), "bad") });
  return (
    <section className="panel practice">
      <h2>
        <FormattedMessage id="lobby.practice" defaultMessage="Deal me in" />
      </h2>
      <p>
        <FormattedMessage id="lobby.practiceHint" defaultMessage="A table of your own, with free practice chips." />
      </p>
      <div className="row">
        <Button variant="primary" size="large" isPending={usual.isPending} onPress={() => usual.mutate()}>
          <FormattedMessage id="lobby.play" defaultMessage="Play against bots" />
        </Button>
        <Button variant="quiet" onPress={() => setChoosing(true)}>
          <FormattedMessage id="lobby.otherGames" defaultMessage="Other games" />
        </Button>
      </div>
      <div className="fan" aria-hidden>
        {FANNED.map((card, order) => (
          <Card key={card} card={card} order={order} />
        ))}
      </div>
      {choosing && <OtherGames onPlay={play} onClose={() => setChoosing(false)} />}
    </section>
  );
}
