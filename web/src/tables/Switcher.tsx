import { FormattedMessage, useIntl } from "react-intl";
import { useKeys } from "../table/acting/useKeys";
import { Button, Icon } from "../ui";
import { useStore } from "../ui/store";
import { callNames } from "./calls";
import { Glance } from "./Glance";
import { setHabit, useHabits } from "./habits";
import { addTable, calls, showPane, type Pane } from "./panes";
import { useFollow } from "./useFollow";
import "./switcher.css";

/** Goes to the most urgent of the other tables. It keeps its place while there is none. */
function NextTable({ active }: { active: Pane }) {
  const intl = useIntl();
  const others = useStore(calls).filter(({ path }) => path !== active.path);
  const [next] = others;
  const go = next && (() => showPane(next.path));
  useKeys({ j: go });
  return (
    <>
      <Button
        className="next-table"
        size="compact"
        variant={next ? "primary" : "quiet"}
        isDisabled={!next}
        onPress={go}
      >
        <span className="wide-only">
          <FormattedMessage id="tables.next" defaultMessage="Next to act" />
        </span>
        <b className="figure">{next && others.length}</b>
        <Icon name="forward" />
      </Button>
      <span className="unseen" role="status">
        {next && (
          <FormattedMessage
            id="tables.called"
            defaultMessage="{call} at {name}"
            values={{ call: intl.formatMessage(callNames[next.kind]), name: next.name }}
          />
        )}
      </span>
    </>
  );
}

interface SwitcherProps {
  all: Pane[];
  active: Pane;
  mode: "tabs" | "tiles" | "spotlight";
  /** Whether the window has room for anything but tabs. */
  mayTile: boolean;
  onKeys: () => void;
}

/** What a page of several tables has besides the tables: a strip of tools, and its tabs or small tiles. */
export default function Switcher({ all, active, mode, mayTile, onKeys }: SwitcherProps) {
  const intl = useIntl();
  const { tabs, follow } = useHabits();
  const step = (by: number) => () => showPane((all.at((all.indexOf(active) + by) % all.length) ?? active).path);
  const rearrange = () => setHabit({ tabs: !tabs });
  useKeys({ "[": step(-1), "]": step(1), v: mayTile ? rearrange : undefined });
  useFollow(active.path, follow);
  return (
    <>
      <nav
        className={mode === "spotlight" ? "overview" : "table-tabs"}
        aria-label={intl.formatMessage({ id: "tables.list", defaultMessage: "Your tables" })}
      >
        {all.map((pane) => (
          <Glance key={pane.path} pane={pane} active={pane === active} withFelt={mode === "spotlight"} />
        ))}
      </nav>
      <div className="strip-tools">
        <NextTable active={active} />
        <Button size="compact" variant="quiet" icon="plus" onPress={addTable}>
          <span className="wide-only">
            <FormattedMessage id="tables.add" defaultMessage="Add a table" />
          </span>
        </Button>
        {mayTile && (
          <>
            <Button size="compact" variant="quiet" onPress={rearrange}>
              <FormattedMessage
                id="tables.arrange"
                defaultMessage="{tabs, select, true {Show as tiles} other {Show as tabs}}"
                values={{ tabs: String(tabs) }}
              />
            </Button>
            <Button size="compact" variant="quiet" onPress={onKeys}>
              <FormattedMessage id="tables.keys" defaultMessage="Keys" />
            </Button>
          </>
        )}
      </div>
    </>
  );
}
