import { useIntl } from "react-intl";
import { Page } from "../ui";
import { RoomDocument } from "./RoomDocument";

export default function PrivacyPage() {
  return (
    <Page width="prose" title={useIntl().formatMessage({ id: "privacy.title", defaultMessage: "Privacy" })}>
      <RoomDocument name="privacy" />
    </Page>
  );
}
