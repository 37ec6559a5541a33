import { useIntl } from "react-intl";
import { Page } from "../ui";
import { NewSeasonButton, SeasonList } from "./SeasonList";
import { seasonText } from "./SeasonWords";

export default function SeasonsPage() {
  return (
    <Page width="prose" title={useIntl().formatMessage(seasonText.title)} actions={<NewSeasonButton />}>
      <SeasonList />
    </Page>
  );
}
