import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { StepBack } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Button, LinkButton, Page } from "../ui";
import "./care.css";
import { CloseDialog } from "./CloseDialog";
import { Limits } from "./Limits";
import { useCare } from "./queries";
import { Decisions, Restraints } from "./Restraints";
import { EndStop, StepBackDialog, StepBackName } from "./StepBack";

export default function CarePage() {
  const intl = useIntl();
  const care = useCare();
  const [dialog, setDialog] = useState<StepBack["kind"] | "close">();
  const close = () => setDialog(undefined);
  return (
    <Page
      width="prose"
      title={intl.formatMessage({ id: "care.title", defaultMessage: "Limits and your data" })}
      back={
        <LinkButton href="/account" variant="quiet" icon="back">
          <FormattedMessage id="care.back" defaultMessage="Account" />
        </LinkButton>
      }
    >
      <Loaded query={care}>
        {({ limits, restraints }) => (
          <>
            <Restraints standing={restraints} action={(stop) => <EndStop stop={stop} />} />
            {restraints.decisions.length > 0 && (
              <section className="stack">
                <h2>
                  <FormattedMessage id="care.decisions" defaultMessage="Staff’s decisions" />
                </h2>
                <Decisions decisions={restraints.decisions} />
              </section>
            )}
            <Limits limits={limits} />
          </>
        )}
      </Loaded>
      <section className="panel stack">
        <h2>
          <FormattedMessage id="care.timeOff" defaultMessage="Time off" />
        </h2>
        <p className="soft small">
          <FormattedMessage
            id="care.timeOffHint"
            defaultMessage="A break ends by itself, and an exclusion only when you end it. Both stop all play, and staff cannot lift either."
          />
        </p>
        <div className="row">
          {(["on-break", "excluded"] as const).map((kind) => (
            <Button key={kind} onPress={() => setDialog(kind)}>
              <StepBackName kind={kind} />
            </Button>
          ))}
        </div>
      </section>
      <section className="panel stack">
        <h2>
          <FormattedMessage id="care.data" defaultMessage="Your data" />
        </h2>
        <p className="soft small">
          <FormattedMessage
            id="care.dataHint"
            defaultMessage="One ZIP file holds your account, statements, chat, results and hands."
          />
        </p>
        <div className="row">
          <a className="button plain regular" href="/api/me/export" download>
            <FormattedMessage id="care.download" defaultMessage="Download your data" />
          </a>
          <Button variant="danger" onPress={() => setDialog("close")}>
            <FormattedMessage id="close.title" defaultMessage="Close your account" />
          </Button>
        </div>
      </section>
      {dialog === "close" ? (
        <CloseDialog onClose={close} />
      ) : (
        dialog && <StepBackDialog kind={dialog} onClose={close} />
      )}
    </Page>
  );
}
