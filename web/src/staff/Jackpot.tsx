import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { JackpotBook, JackpotTerms } from "../generated/http";
import { refreshJackpot, useJackpotBook } from "../jackpot/board";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { useChips } from "../people/useChips";
import { AmountField, Button, Dialog, EmptyState, Form, SubmitButton } from "../ui";
import { CountField } from "./CountField";
import { MOST_AMOUNT } from "../money/amount";
import { HitCard } from "./HitCard";
import { StaffPage } from "./StaffPage";
import { useOnce } from "./useOnce";

const LONGEST_REVIEW_MINUTES = 7 * 24 * 60;

export default function Jackpot() {
  return (
    <StaffPage>
      <Loaded query={useJackpotBook()}>
        {(book) => (
          <>
            <Standing book={book} />
            {book.hits.map((hit) => (
              <HitCard key={hit.id} hit={hit} />
            ))}
            {book.hits.length === 0 && (
              <EmptyState title={<FormattedMessage id="hits.none" defaultMessage="No hits yet" />}>
                <FormattedMessage
                  id="hits.noneHint"
                  defaultMessage="Open a Hold’em table with the jackpot, and its larger pots feed the reserve. A hit waits here for review before it is paid."
                />
              </EmptyState>
            )}
          </>
        )}
      </Loaded>
    </StaffPage>
  );
}

function Standing({ book }: { book: JackpotBook }) {
  const chips = useChips();
  const owner = useMe().permissions.includes("run-room");
  const [dialog, setDialog] = useState<"seed" | "terms">();
  const close = () => setDialog(undefined);
  const figures = [
    { value: book.posted, name: <FormattedMessage id="hits.posted" defaultMessage="Posted" /> },
    { value: book.reserve, name: <FormattedMessage id="hits.reserve" defaultMessage="Reserve" /> },
    { value: book.terms.cap, name: <FormattedMessage id="hits.cap" defaultMessage="Cap" /> },
  ];
  return (
    <section className="panel stack">
      <div className="row spread wallet-panel">
        <dl className="figures">
          {figures.map(({ value, name }, place) => (
            <div key={place}>
              <dt>{name}</dt>
              <dd>
                <Figure value={value} currency={chips} />
              </dd>
            </div>
          ))}
        </dl>
        {owner && (
          <div className="row">
            <Button icon="plus" variant="primary" onPress={() => setDialog("seed")}>
              <FormattedMessage id="hits.seed" defaultMessage="Seed" />
            </Button>
            <Button icon="settings" onPress={() => setDialog("terms")}>
              <FormattedMessage id="hits.terms" defaultMessage="Cap and review" />
            </Button>
          </div>
        )}
      </div>
      <p className="soft small">
        <FormattedMessage
          id="hits.schedule"
          defaultMessage="The reserve is next posted on {at, date, medium} at {at, time, short}, or after a hit. A hit is paid {minutes, plural, =0 {at once} one {after # minute} other {after # minutes}}."
          values={{ at: book.next_update, minutes: book.terms.review_seconds / 60 }}
        />
      </p>
      {dialog === "seed" && <SeedDialog onClose={close} />}
      {dialog === "terms" && <TermsDialog terms={book.terms} onClose={close} />}
    </section>
  );
}

function SeedDialog({ onClose }: { onClose: () => void }) {
  const chips = useChips();
  const once = useOnce();
  const [amount, setAmount] = useState<number | null>(null);
  async function seed() {
    if (amount === null) return;
    await once((id) => answer(api.POST("/api/jackpot/seeds", { body: { id, amount } })));
    await refreshJackpot();
    onClose();
  }
  const title = useIntl().formatMessage({ id: "seed.title", defaultMessage: "Seed the jackpot" });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={seed} currency={chips}>
        <AmountField
          name="amount"
          label={<FormattedMessage id="adjust.amount" defaultMessage="Amount" />}
          description={
            <FormattedMessage
              id="seed.hint"
              defaultMessage="The house pays it, and cannot take it back. It is posted at once, up to the cap."
            />
          }
          currency={chips}
          min={1}
          max={MOST_AMOUNT}
          value={amount}
          onChange={setAmount}
          autoFocus
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}

function TermsDialog({ terms, onClose }: { terms: JackpotTerms; onClose: () => void }) {
  const chips = useChips();
  const [cap, setCap] = useState<number | null>(terms.cap);
  const [minutes, setMinutes] = useState<number | null>(Math.ceil(terms.review_seconds / 60));
  async function save() {
    if (cap === null || minutes === null) return;
    await answer(api.PUT("/api/jackpot/terms", { body: { cap, review_seconds: minutes * 60 } }));
    await refreshJackpot();
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="hits.terms" defaultMessage="Cap and review" />} onClose={onClose}>
      <Form onSubmit={save} currency={chips}>
        <AmountField
          name="cap"
          label={<FormattedMessage id="hits.cap" defaultMessage="Cap" />}
          description={
            <FormattedMessage
              id="hits.capHint"
              defaultMessage="What is over it stays in the reserve for the next hit."
            />
          }
          currency={chips}
          min={1}
          max={MOST_AMOUNT}
          value={cap}
          onChange={setCap}
        />
        <CountField
          name="review_seconds"
          label={<FormattedMessage id="hits.review" defaultMessage="Minutes to review a hit" />}
          description={
            <FormattedMessage
              id="hits.reviewHint"
              defaultMessage="Staff can hold or void a payment only until it is made."
            />
          }
          max={LONGEST_REVIEW_MINUTES}
          value={minutes}
          onChange={setMinutes}
        />
        <SubmitButton>
          <FormattedMessage id="rate.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
