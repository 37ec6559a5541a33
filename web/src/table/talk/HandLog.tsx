import { memo, useSyncExternalStore } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useTable } from "../context";
import type { LogEntry } from "../feed";
import { useNarration } from "./narration";
import { Scroll } from "./Scroll";

const Line = memo(function Line({ entry }: { entry: LogEntry }) {
  const text = useNarration("written")(entry);
  return text && <p className={`log-${entry.event.type}`}>{text}</p>;
});

/** At a table in play, screen readers hear the narration and not the log. */
export function HandLog({ spoken }: { spoken?: boolean }) {
  const intl = useIntl();
  const { state } = useTable().feed;
  const log = useSyncExternalStore(state.subscribe, () => state.get().log);
  return (
    <Scroll quiet={!spoken} label={intl.formatMessage({ id: "log.label", defaultMessage: "Hand log" })}>
      {log.length === 0 && (
        <p className="talk-empty">
          <FormattedMessage id="log.empty" defaultMessage="Each action is listed here as it happens." />
        </p>
      )}
      {log.map((entry) => (
        <Line key={entry.id} entry={entry} />
      ))}
    </Scroll>
  );
}
