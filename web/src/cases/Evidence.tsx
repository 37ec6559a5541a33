import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { FormattedDate, FormattedMessage, useIntl, type IntlShape } from "react-intl";
import { answer, api } from "../api/client";
import type { CaseFile, CaseHand, Subject } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { useAction } from "../people/useAction";
import { change } from "../staff/desk";
import { Pager } from "../tournament/Pager";
import { Button, Checkbox, Dialog, EmptyState } from "../ui";
import { groundNames } from "./grounds";

const PAGE = 8;
const keyOf = ({ game, number }: CaseHand) => `${game} ${number}`;

export function handName({ table, number }: CaseHand, intl: IntlShape): string {
  return intl.formatMessage({ id: "evidence.hand", defaultMessage: "{table} #{number}" }, { table, number });
}

export function Evidence({ file, onLook }: { file: CaseFile; onLook: (hand: CaseHand) => void }) {
  const [adding, setAdding] = useState(false);
  const [own, setOwn] = useState<CaseHand>();
  const open = file.case.status === "open";
  const lookButton = (hand: CaseHand) => (
    <Button onPress={() => (hand.played ? setOwn(hand) : onLook(hand))}>
      <FormattedMessage id="evidence.look" defaultMessage="See cards" />
    </Button>
  );
  return (
    <>
      <p className="soft small">
        {open ? (
          <FormattedMessage
            id="evidence.hint"
            defaultMessage="You see every player’s cards, and each look is logged."
          />
        ) : (
          <FormattedMessage id="evidence.closed" defaultMessage="Reopen the case to see the cards." />
        )}
      </p>
      <Hands hands={file.hands} subjects={file.case.subjects} action={(hand) => open && lookButton(hand)} />
      {open && (
        <div className="row">
          <Button icon="plus" onPress={() => setAdding(true)}>
            <FormattedMessage id="evidence.add" defaultMessage="Add hands" />
          </Button>
        </div>
      )}
      {adding && <AddHandsDialog file={file} onClose={() => setAdding(false)} />}
      {own && (
        <Dialog
          title={<FormattedMessage id="evidence.own" defaultMessage="You played in this hand" />}
          onClose={() => setOwn(undefined)}
        >
          <p>
            <FormattedMessage
              id="evidence.ownHint"
              defaultMessage="If you look, everyone who was dealt in is told that you saw their cards. Staff who did not play can look without that."
            />
          </p>
          <Button variant="primary" size="large" onPress={() => onLook(own)}>
            <FormattedMessage id="evidence.tell" defaultMessage="Tell them and look" />
          </Button>
        </Dialog>
      )}
    </>
  );
}

interface HandsProps {
  hands: CaseHand[];
  subjects: Subject[];
  action: (hand: CaseHand) => ReactNode;
}

function Hands({ hands, subjects, action }: HandsProps) {
  const intl = useIntl();
  const [offset, setOffset] = useState(0);
  if (hands.length === 0)
    return <EmptyState title={<FormattedMessage id="evidence.none" defaultMessage="No hands" />} />;
  const result = (won: number | null | undefined, { id, nickname }: Subject) =>
    typeof won === "number" && (
      <p key={id}>
        <FormattedMessage
          id="evidence.result"
          defaultMessage="{name} <b>{won, number, ::sign-except-zero} BB</b>"
          values={{
            name: <bdi>{nickname}</bdi>,
            won,
            b: (figure) => <strong className={won > 0 ? "figure gain" : "figure"}>{figure}</strong>,
          }}
        />
      </p>
    );
  return (
    <>
      <ul className="rows">
        {hands.slice(offset, offset + PAGE).map((hand) => (
          <li key={keyOf(hand)} className="entry">
            <div>
              {subjects.map((it, n) => result(hand.big_blinds[n], it))}
              <p className="details soft small">
                <bdi>{handName(hand, intl)}</bdi>
                <span>
                  <FormattedDate value={hand.at} dateStyle="medium" timeStyle="short" />
                </span>
                {hand.ground && <span>{intl.formatMessage(groundNames[hand.ground])}</span>}
              </p>
            </div>
            {action(hand)}
          </li>
        ))}
      </ul>
      <Pager total={hands.length} size={PAGE} offset={offset} onTurn={setOffset} />
    </>
  );
}

function AddHandsDialog({ file, onClose }: { file: CaseFile; onClose: () => void }) {
  const path = { case: file.case.id };
  const [largest, setLargest] = useState(true);
  const found = useQuery({
    queryKey: ["case-hands", path.case, largest],
    queryFn: () => answer(api.GET("/api/cases/{case}/other-hands", { params: { path, query: { largest } } })),
  });
  const add = useAction(({ game, number }: CaseHand) =>
    change(answer(api.POST("/api/cases/{case}/hands", { params: { path }, body: { game, number } }))),
  );
  const held = new Set(file.hands.map(keyOf));
  // Never disabled: the focus would leave the dialog, and Escape with it.
  const addButton = (hand: CaseHand) => (
    <Button
      variant={held.has(keyOf(hand)) ? "quiet" : "plain"}
      onPress={() => held.has(keyOf(hand)) || add.mutate(hand)}
    >
      <FormattedMessage
        id="evidence.addOne"
        defaultMessage="{held, select, true {Added} other {Add}}"
        values={{ held: String(held.has(keyOf(hand))) }}
      />
    </Button>
  );
  return (
    <Dialog title={<FormattedMessage id="evidence.add" defaultMessage="Add hands" />} onClose={onClose}>
      <Checkbox
        name="largest"
        label={<FormattedMessage id="evidence.largest" defaultMessage="Largest wins and losses first" />}
        value={largest}
        onChange={setLargest}
      />
      <Loaded query={found}>
        {(hands) => <Hands hands={hands} subjects={file.case.subjects} action={addButton} />}
      </Loaded>
    </Dialog>
  );
}
