import { useIntl } from "react-intl";
import type { TournamentSettings } from "../../generated/socket";
import { Badge } from "../../ui";
import { formatLabels } from "../names";

export function FormatBadges({ settings }: { settings: TournamentSettings }) {
  return formatLabels(useIntl(), settings).map((label) => <Badge key={label}>{label}</Badge>);
}
