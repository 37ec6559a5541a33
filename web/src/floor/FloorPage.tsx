import { useIntl } from "react-intl";
import { Page } from "../ui";

export default function FloorPage() {
  return <Page title={useIntl().formatMessage({ id: "floor.title", defaultMessage: "Floor" })} />;
}
