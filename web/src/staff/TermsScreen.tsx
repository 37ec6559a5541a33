import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession, useMe } from "../api/session";
import type { Terms } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { useTerms } from "../people/RoomDocument";
import { Form, SubmitButton, TextArea, toast } from "../ui";
import { change } from "./desk";
import { StaffPage } from "./StaffPage";
import { TermsVersions } from "./TermsVersions";

export default function TermsScreen() {
  const owner = useMe().permissions.includes("run-room");
  const terms = useTerms();
  return (
    <StaffPage>
      <div className="terms-desk">
        {owner && <Loaded query={terms}>{(saved) => <TermsForm saved={saved} />}</Loaded>}
        <TermsVersions />
      </div>
    </StaffPage>
  );
}

function TermsForm({ saved }: { saved: Terms }) {
  const intl = useIntl();
  const [terms, setTerms] = useState<string>();
  const [privacy, setPrivacy] = useState<string>();
  const body = { terms: terms ?? saved.terms, privacy: privacy ?? saved.privacy };
  async function publish() {
    await change(answer(api.PUT("/api/terms", { body })));
    await refreshSession();
    toast(intl.formatMessage({ id: "room.published", defaultMessage: "Published." }));
  }
  return (
    <section className="panel stack">
      <h2>
        <FormattedMessage id="room.documents" defaultMessage="Terms and privacy" />
      </h2>
      <Form onSubmit={publish}>
        <TextArea
          name="terms"
          label={<FormattedMessage id="terms.title" defaultMessage="Terms" />}
          description={
            <FormattedMessage
              id="room.termsHint"
              defaultMessage="This is version {version}. A line that starts with “# ” is a heading. Members are asked to accept each new version, and can play meanwhile."
              values={{ version: saved.version }}
            />
          }
          rows={10}
          value={body.terms}
          onChange={setTerms}
        />
        <TextArea
          name="privacy"
          label={<FormattedMessage id="room.privacy" defaultMessage="Privacy notice" />}
          value={body.privacy}
          onChange={setPrivacy}
        />
        <SubmitButton variant="plain">
          <FormattedMessage id="room.publish" defaultMessage="Publish a new version" />
        </SubmitButton>
      </Form>
    </section>
  );
}
