import { FormattedList, FormattedMessage, useIntl } from "react-intl";
import { Page } from "../ui";
import { Loaded } from "./Loaded";
import { useTerms } from "./RoomDocument";

export default function SupportPage() {
  return (
    <Page width="prose" title={useIntl().formatMessage({ id: "support.title", defaultMessage: "Support" })}>
      <Loaded query={useTerms()}>
        {({ owners, support }) => (
          <div className="document">
            <p>
              <FormattedMessage
                id="support.text"
                defaultMessage="For help with your account or your chips, or to report cheating, contact the host."
              />
            </p>
            {owners.length > 0 && (
              <div className="panel">
                <h2>
                  <FormattedList value={owners} />
                </h2>
                {support && <p>{support}</p>}
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
