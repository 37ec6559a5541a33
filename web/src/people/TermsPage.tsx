import { useIntl } from "react-intl";
import { Page } from "../ui";
import { RoomDocument } from "./RoomDocument";

export default function TermsPage() {
  return (
    <Page width="prose" title={useIntl().formatMessage({ id: "terms.title", defaultMessage: "Terms" })}>
      <RoomDocument name="terms" />
    </Page>
  );
}
