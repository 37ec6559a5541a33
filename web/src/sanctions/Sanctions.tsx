import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import "../care/refusals";
import { Decisions, Restraints } from "../care/Restraints";
import type { HandKey } from "../generated/http";
import { Button } from "../ui";
import { orders, type Kind } from "./kinds";
import { SanctionDialog } from "./SanctionDialog";

export interface Subject {
  player: string;
  nickname: string;
  caseId?: number;
  /** From which winnings are worked out. */
  hands?: HandKey[];
  /** Everyone whom the case is about. */
  suspects?: string[];
}

/** I2: a member's standing, what the reader may decide, and what has been decided. A case lists its own decisions. */
export default function Sanctions(subject: Subject) {
  const intl = useIntl();
  const { player, nickname, caseId } = subject;
  const { data: file } = useQuery({
    queryKey: ["staff", "sanctions", player],
    queryFn: () => answer(api.GET("/api/members/{player}/sanctions", { params: { path: { player } } })),
  });
  const [kind, setKind] = useState<Kind>();
  if (!file) return null;
  const inCase = caseId !== undefined;
  const decisions = inCase ? [] : file.restraints.decisions;
  const restraints = <Restraints standing={file.restraints} />;
  const label = intl.formatMessage({ id: "sanctions.on", defaultMessage: "Decisions on {nickname}" }, { nickname });
  return (
    <>
      {!inCase && restraints}
      {(inCase || file.kinds.length + decisions.length > 0) && (
        <section className="panel stack" aria-label={label}>
          <h2>
            {inCase ? (
              <Link href={`/staff/members/${player}`}>{nickname}</Link>
            ) : (
              <FormattedMessage id="sanctions.title" defaultMessage="Fair play" />
            )}
          </h2>
          {inCase && restraints}
          <div className="row">
            {file.kinds.map((it) => (
              <Button key={it} onPress={() => setKind(it)}>
                {intl.formatMessage(orders[it])}
              </Button>
            ))}
          </div>
          {decisions.length > 0 && <Decisions decisions={decisions} />}
        </section>
      )}
      {kind && <SanctionDialog subject={subject} kind={kind} file={file} onClose={() => setKind(undefined)} />}
    </>
  );
}
