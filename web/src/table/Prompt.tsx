import type { ReactNode } from "react";

/** A line in the dock, over the buttons that answer it. */
export function Prompt({ text, children }: { text?: ReactNode; children?: ReactNode }) {
  return (
    <div className="prompt">
      <p role="status">{text}</p>
      {children && <div className="columns">{children}</div>}
    </div>
  );
}
