import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useHistoryState } from "wouter/use-browser-location";
import type { Playback } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Refusal } from "../refusals/refusal";
import { EmptyState, LinkButton, Page } from "../ui";
import { describe, Particulars, useHandTitle } from "./HandLine";
import { HANDS_PATH } from "./paths";
import { Replayer } from "./Replayer";
import "./history.css";

interface ReplayPageProps {
  playback: Playback;
  back?: ReactNode;
  actions?: ReactNode;
  /** Beside the log. */
  children?: ReactNode;
}

export function ReplayPage({ playback, back, actions, children }: ReplayPageProps) {
  const title = useHandTitle();
  const hand = describe(playback);
  // The list that leads here may have been scrolled far down.
  useEffect(() => void window.scrollTo(0, 0), []);
  return (
    <div className="replay-page">
      <Page
        title={title(playback.table, hand?.number)}
        description={hand && <Particulars hand={hand} />}
        back={back ?? <ToHands />}
        actions={actions}
      >
        <Replayer playback={playback}>{children}</Replayer>
      </Page>
    </div>
  );
}

/** To the search that led here, if one did. */
function ToHands() {
  const search = useHistoryState<{ search?: string } | null>()?.search ?? "";
  return (
    <LinkButton href={HANDS_PATH + search} variant="quiet" size="compact" icon="back">
      <FormattedMessage id="history.title" defaultMessage="Your hands" />
    </LinkButton>
  );
}

interface FetchedProps<Data> {
  query: UseQueryResult<Data>;
  /** Why there may be no such hand. */
  missing: ReactNode;
  children: (data: Data) => ReactNode;
}

export function Fetched<Data>({ query, missing, children }: FetchedProps<Data>) {
  const intl = useIntl();
  const gone = query.error instanceof Refusal && query.error.code === "not-found";
  if (query.data !== undefined && !gone) return children(query.data);
  return (
    <Page title={intl.formatMessage({ id: "history.replay", defaultMessage: "Replay" })} back={<ToHands />}>
      {gone ? (
        <EmptyState title={<FormattedMessage id="history.noSuchHand" defaultMessage="There is no such hand" />}>
          {missing}
        </EmptyState>
      ) : (
        <Loaded query={query}>{children}</Loaded>
      )}
    </Page>
  );
}
