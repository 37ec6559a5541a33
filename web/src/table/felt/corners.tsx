import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { Button } from "../../ui";
import { useCommand, useTable } from "../context";

export function Plaque({ label, tone = "", children }: { label: ReactNode; tone?: string; children: ReactNode }) {
  return (
    <p className={`plaque ${tone}`}>
      {label} <b className="figure">{children}</b>
    </p>
  );
}

/** Any seated player may put a clock on someone else (C7). */
export function CallTime() {
  const send = useCommand();
  const { hand, ownTurn, live } = useTable();
  const turn = hand?.turn;
  if (turn?.deadline !== null || ownTurn) return null;
  return (
    <Button
      className="corner side-button"
      size="compact"
      isDisabled={!live}
      onPress={() => void send({ type: "call-time", turn: turn.id })}
    >
      <FormattedMessage id="corner.callTime" defaultMessage="Call time" />
    </Button>
  );
}
