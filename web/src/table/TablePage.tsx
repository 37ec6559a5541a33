import { lazy, Suspense, useState, useSyncExternalStore, type CSSProperties } from "react";
import { useIntl } from "react-intl";
import { DeadEnd } from "../app/DeadEnd";
import { Shell } from "../app/Shell";
import { useRefusalText } from "../refusals/useRefusalText";
import { arrange } from "../tables/arrange";
import { useHabits } from "../tables/habits";
import { addTable, panes, useAnotherStays, type Pane } from "../tables/panes";
import { Tile } from "../tables/Tile";
import { Loading } from "../ui";
import { useStore } from "../ui/store";
import { useKeys } from "./acting/useKeys";
import { useLock } from "./acting/useLock";
import { prefer, preferences } from "./preferences";
import { useSize } from "./useSize";
import "../tables/tiles.css";

const Switcher = lazy(() => import("../tables/Switcher"));
const KeysDialog = lazy(() => import("../tables/KeysDialog"));

function Tables({ all, active }: { all: Pane[]; active: Pane }) {
  const [size, measure] = useSize();
  const [listsKeys, setListsKeys] = useState(false);
  const { tabs } = useHabits();
  const shifting = useLock(all.length);
  useKeys({ "?": () => setListsKeys(true), l: addTable, m: () => prefer({ sound: !preferences.get().sound }) });
  const arrangement = size && arrange(all.length, size, tabs);
  const grid = arrangement && "rows" in arrangement && { "--columns": arrangement.columns, "--rows": arrangement.rows };
  return (
    <main ref={measure} className={`table-page as-${arrangement?.mode}`} style={{ ...grid } as CSSProperties}>
      <Suspense>
        {arrangement && arrangement.mode !== "alone" && (
          <Switcher
            all={all}
            active={active}
            mode={arrangement.mode}
            mayTile={arrange(all.length, size, false).mode !== "tabs"}
            onKeys={() => setListsKeys(true)}
          />
        )}
      </Suspense>
      <div className={`tiles ${shifting ? "shifting" : ""}`}>
        {arrangement &&
          (arrangement.mode === "tiles" ? all : [active]).map((pane) => (
            <Tile
              key={pane.path}
              pane={pane}
              active={pane === active}
              alone={all.length === 1}
              tiled={arrangement.mode === "tiles"}
            />
          ))}
      </div>
      <Suspense>{listsKeys && <KeysDialog onClose={() => setListsKeys(false)} />}</Suspense>
    </main>
  );
}

const NEVER = () => () => undefined;

/** Every open table, with the one at `path` active. */
export function TablePage({ path }: { path: string }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const all = useStore(panes);
  const active = all.find((pane) => pane.path === path);
  const gone = useSyncExternalStore(active?.watched.subscribe ?? NEVER, () => active?.watched.get().gone);
  const alone = !useAnotherStays(active);
  if (!active) return <Loading />;
  if (!gone || !alone) return <Tables all={all} active={active} />;
  return (
    <Shell>
      <DeadEnd
        title={intl.formatMessage({ id: "table.gone", defaultMessage: "No game here" })}
        description={refusalText(gone)}
      />
    </Shell>
  );
}
