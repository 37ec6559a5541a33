import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Redirect, useLocation, useParams } from "wouter";
import { useMe } from "../../api/session";
import type { HouseGameRules } from "../../generated/socket";
import { Loaded } from "../../people/Loaded";
import { useChips } from "../../people/useChips";
import { Refusal } from "../../refusals/refusal";
import { Button, Checkbox, Dialog, Form, LinkButton, Page, SubmitButton, toast } from "../../ui";
import { gameNames } from "../words";
import { Cover } from "./Bank";
import { defaultsFor, draftOf, rulesOf, type Draft } from "./draft";
import { playerHasEdge } from "./Edges";
import { Outcome } from "./Outcome";
import { RulesFields } from "./RulesFields";
import { HOST_PATH, saveRules, useSheets, useWorking } from "./sheets";
import "./host.css";

export default function EditGame() {
  const { game } = useParams<{ game: string }>();
  const sheets = useSheets();
  if (!useMe().permissions.includes("run-room")) return <Redirect to="/" replace />;
  return (
    <Loaded query={sheets}>
      {(all) => {
        const sheet = all.find((each) => each.game === game);
        return sheet ? <Editor key={game} saved={sheet.rules} /> : <Redirect to={HOST_PATH} replace />;
      }}
    </Loaded>
  );
}

function useSave() {
  const intl = useIntl();
  const [, go] = useLocation();
  return async (rules: HouseGameRules, confirmed: boolean) => {
    await saveRules(rules, confirmed);
    toast(intl.formatMessage({ id: "houseHost.saved", defaultMessage: "Saved. It applies from the next round." }));
    go(HOST_PATH);
  };
}

function Editor({ saved }: { saved: HouseGameRules }) {
  const intl = useIntl();
  const [resetting, setResetting] = useState(false);
  return (
    <Page
      title={intl.formatMessage(gameNames[saved.pays.game])}
      actions={
        <LinkButton href={HOST_PATH} variant="quiet" icon="back">
          <FormattedMessage id="staff.houseGames" defaultMessage="House games" />
        </LinkButton>
      }
    >
      <RulesForm saved={saved} onReset={() => setResetting(true)} />
      {resetting && <DefaultsDialog rules={defaultsFor(saved)} onClose={() => setResetting(false)} />}
    </Page>
  );
}

function RulesForm({ saved, onReset }: { saved: HouseGameRules; onReset: () => void }) {
  const save = useSave();
  const [draft, setDraft] = useState(() => draftOf(saved));
  const [confirmed, setConfirmed] = useState(false);
  const rules = rulesOf(draft);
  const working = useWorking(rules);
  const edges = working.data?.edges;

  function change(change: Partial<Draft>) {
    setDraft({ ...draft, ...change });
    setConfirmed(false);
  }
  async function submit() {
    if (!rules || !edges) throw working.error ?? new Refusal("odds-not-ready");
    if (playerHasEdge(edges) && !confirmed) throw new Refusal("player-has-edge", {}, "player_has_edge");
    await save(rules, confirmed).catch((error: unknown) => {
      void working.refetch(); // a room that has restarted must work them out again
      throw error;
    });
  }
  return (
    <Form onSubmit={submit} currency={useChips()}>
      <div className="house-editor">
        <RulesFields draft={draft} change={change} />
        <div className="panel stack">
          <div aria-live="polite">
            {rules ? (
              <Outcome working={working} game={draft.game} />
            ) : (
              <p className="soft">
                <FormattedMessage id="houseHost.incomplete" defaultMessage="Fill in every figure to see the edge." />
              </p>
            )}
          </div>
          {rules && working.data && (
            <div className="stack ruled">
              <Cover rules={rules} cover={working.data.cover} code="chips" />
            </div>
          )}
          {edges && playerHasEdge(edges) && <Confirmation value={confirmed} onChange={setConfirmed} />}
          <SubmitButton isDisabled={!!rules && !edges && !working.error}>
            <FormattedMessage id="rate.save" defaultMessage="Save" />
          </SubmitButton>
          <Button variant="quiet" onPress={onReset}>
            <FormattedMessage id="houseHost.defaults" defaultMessage="Back to the defaults" />
          </Button>
        </div>
      </div>
    </Form>
  );
}

function Confirmation(box: { value: boolean; onChange: (value: boolean) => void }) {
  return (
    <div className="house-confirm">
      <p className="small against">
        <FormattedMessage
          id="houseHost.playerEdge"
          defaultMessage="These rules give the player the edge. Against good play, the house will lose money over time."
        />
      </p>
      <Checkbox
        name="player_has_edge"
        label={<FormattedMessage id="houseHost.confirm" defaultMessage="Give the player the edge" />}
        {...box}
      />
    </div>
  );
}

function DefaultsDialog({ rules, onClose }: { rules: HouseGameRules; onClose: () => void }) {
  const save = useSave();
  const title = useIntl().formatMessage({ id: "houseHost.defaults", defaultMessage: "Back to the defaults" });
  const working = useWorking(rules);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => save(rules, false)}>
        <p>
          <FormattedMessage
            id="houseHost.defaultsHint"
            defaultMessage="Your limits and pay tables give way to those that a new room has."
          />
        </p>
        <Outcome working={working} game={rules.pays.game} />
        <SubmitButton>
          <FormattedMessage id="houseHost.restore" defaultMessage="Restore the defaults" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
