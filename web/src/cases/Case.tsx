import { useQuery } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Redirect, useParams } from "wouter";
import { answer, api } from "../api/client";
import { Decisions } from "../care/Restraints";
import type { CaseFile, CaseHand, CaseRow } from "../generated/http";
import { Replayer } from "../history/Replayer";
import { Stamp } from "../people/Statement";
import { useAction } from "../people/useAction";
import Sanctions from "../sanctions/Sanctions";
import { change } from "../staff/desk";
import { Button, LinkButton, Loading, Page } from "../ui";
import { CaseList, caseName, Status } from "./CaseList";
import { CaseLog } from "./CaseLog";
import { DecisionDialog, verdicts } from "./DecisionDialog";
import { Evidence, handName } from "./Evidence";
import { groundNames, reasons } from "./grounds";
import "../staff/staff.css";
import "./cases.css";

export default function Case() {
  const path = { case: Number(useParams<{ case: string }>().case) };
  const { data, error } = useQuery({
    queryKey: ["staff", "case", path.case],
    queryFn: () => answer(api.GET("/api/cases/{case}", { params: { path } })),
  });
  if (data) return <CaseScreen key={path.case} {...data} />;
  return error ? <Redirect to="/staff/cases" replace /> : <Loading />;
}

function CaseScreen(file: CaseFile) {
  const intl = useIntl();
  const { id, status, subjects } = file.case;
  const [verdict, setVerdict] = useState<CaseRow["status"]>();
  // No query and no address, so that nothing but a press makes a look.
  const look = useAction(({ game, number, played }: CaseHand) => {
    const body = { hand: { game, number }, tell_players: played };
    return change(answer(api.POST("/api/cases/{case}/looks", { params: { path: { case: id } }, body })));
  });
  useEffect(() => {
    if (look.data) window.scrollTo(0, 0);
  }, [look.data]);
  if (look.data)
    return (
      <Page
        title={handName(look.variables, intl)}
        description={<FormattedMessage id="case.lookLogged" defaultMessage="Your look is in the case’s log." />}
        back={
          <Button variant="quiet" icon="back" onPress={look.reset}>
            <FormattedMessage id="case.back" defaultMessage="Back to the case" />
          </Button>
        }
      >
        <Replayer playback={look.data} />
      </Page>
    );
  const hands = file.hands.map(({ game, number }) => ({ game, number }));
  return (
    <Page
      title={caseName(file.case, intl)}
      description={<Status status={status} />}
      back={
        <LinkButton href="/staff/cases" variant="quiet" icon="back">
          <FormattedMessage id="staff.cases" defaultMessage="Cases" />
        </LinkButton>
      }
      actions={(status === "open" ? (["dismissed", "upheld"] as const) : (["open"] as const)).map((it) => (
        <Button key={it} onPress={() => setVerdict(it)}>
          {intl.formatMessage(verdicts[it])}
        </Button>
      ))}
    >
      <div className="case">
        <div className="stack">
          <Part title={<FormattedMessage id="case.why" defaultMessage="Why it was opened" />}>
            <Grounds {...file} />
          </Part>
          <Part title={<FormattedMessage id="case.hands" defaultMessage="Hands" />}>
            <Evidence file={file} onLook={(hand) => look.isPending || look.mutate(hand)} />
          </Part>
          {file.others.length > 0 && (
            <Part title={<FormattedMessage id="case.others" defaultMessage="Their other cases" />}>
              <CaseList cases={file.others} />
            </Part>
          )}
        </div>
        <div className="stack">
          {subjects.map((it) => (
            <Sanctions
              key={it.id}
              player={it.id}
              nickname={it.nickname}
              caseId={id}
              hands={hands}
              suspects={subjects.map((one) => one.id)}
            />
          ))}
          {file.decisions.length > 0 && (
            <Part title={<FormattedMessage id="case.sanctions" defaultMessage="Decisions" />}>
              <Decisions decisions={file.decisions} named />
            </Part>
          )}
          <Part title={<FormattedMessage id="case.log" defaultMessage="Notes and log" />}>
            <CaseLog file={file} />
          </Part>
        </div>
      </div>
      {verdict && <DecisionDialog case={id} status={verdict} onClose={() => setVerdict(undefined)} />}
    </Page>
  );
}

function Part({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <section className="case-part">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Grounds({ case: { subjects }, findings, log }: CaseFile) {
  const intl = useIntl();
  const named = (id: string, same: boolean) => <bdi>{subjects.find((it) => (it.id === id) === same)?.nickname}</bdi>;
  return (
    <ul className="rows">
      {findings.map(({ kind, player, figures, at }) => (
        <li key={kind + player}>
          <strong>{intl.formatMessage(groundNames[kind])}</strong>
          <p>
            <FormattedMessage
              {...reasons[kind]}
              values={{ ...figures, player: named(player, true), other: named(player, false) }}
            />
          </p>
          <Stamp at={at} author={null} />
        </li>
      ))}
      {log
        .filter(({ event }) => event === "report" || event === "opened")
        .map(({ id, event, text, at, author }) => (
          <li key={id}>
            <strong>{intl.formatMessage(groundNames[event === "report" ? "report" : "staff"])}</strong>
            <p dir="auto">{text}</p>
            <Stamp at={at} author={author} />
          </li>
        ))}
    </ul>
  );
}
