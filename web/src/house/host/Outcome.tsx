import { FormattedMessage, useIntl } from "react-intl";
import { useChips } from "../../people/useChips";
import { useRefusalText } from "../../refusals/useRefusalText";
import { Banner, Button } from "../../ui";
import type { GameName } from "../words";
import { EdgeFigures } from "./Edges";
import type { useWorking } from "./sheets";

/** A draft's edges, or how far the room has got with them. */
export function Outcome({ working, game }: { working: ReturnType<typeof useWorking>; game: GameName }) {
  const intl = useIntl();
  const refusalText = useRefusalText(useChips());
  const { data, error } = working;
  if (data?.edges) return <EdgeFigures edges={data.edges} game={game} />;
  if (error)
    return (
      <Banner
        tone="bad"
        action={
          !("field" in error && error.field) && (
            <Button onPress={() => void working.refetch()}>
              <FormattedMessage id="houseHost.again" defaultMessage="Try again" />
            </Button>
          )
        }
      >
        {refusalText(error)}
      </Banner>
    );
  const title = intl.formatMessage({ id: "houseHost.working", defaultMessage: "Working out the edge" });
  const done = data?.done ?? 0;
  return (
    <div className="house-edges">
      <p className="row spread">
        <strong>{title}</strong>
        <span className="figure" aria-hidden>
          {intl.formatNumber(done, { style: "percent" })}
        </span>
      </p>
      <progress aria-label={title} value={done} />
      <p className="soft small">
        <FormattedMessage
          id="houseHost.workingHint"
          defaultMessage="A new pay table for the ante can take a minute. Play goes on meanwhile."
        />
      </p>
    </div>
  );
}
