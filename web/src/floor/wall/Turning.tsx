import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { useBeat } from "./useWall";

const TURN_MS = 10_000;

export function PageMark({ page, pages }: { page: number; pages: number }) {
  return (
    pages > 1 && (
      <p className="wall-page">
        <FormattedMessage id="wall.page" defaultMessage="Page {page} of {pages}" values={{ page: page + 1, pages }} />
      </p>
    )
  );
}

/** Nobody scrolls a wall, so a long list shows at most `most` items at a time, on even pages, in turn. */
export function useTurns<Item>(items: Item[], most: number): { items: Item[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const [page, size] = [useBeat(TURN_MS) % pages, Math.ceil(items.length / pages)];
  return { items: items.slice(page * size, (page + 1) * size), page, pages };
}

/** The same for rows of any height: what does not fit flows into columns out of sight. */
export function Turning({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const page = useBeat(TURN_MS) % pages;
  useLayoutEffect(() => {
    if (!box.current?.clientWidth) return;
    setPages(Math.round(box.current.scrollWidth / box.current.clientWidth));
    box.current.scrollLeft = page * box.current.getBoundingClientRect().width;
  }, [page, children]);
  return (
    <>
      <div ref={box} className="wall-turning">
        {children}
      </div>
      <PageMark page={page} pages={pages} />
    </>
  );
}
