import { useLayoutEffect, useRef, type ReactNode } from "react";

const NEAR_THE_END = 40;

/** A list that follows its newest line, unless the reader has scrolled back. */
export function Scroll({ label, quiet, children }: { label: string; quiet?: boolean; children: ReactNode }) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  return (
    <div
      ref={list}
      className="scroll"
      role="log"
      aria-live={quiet ? "off" : "polite"}
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      }}
    >
      {children}
    </div>
  );
}
