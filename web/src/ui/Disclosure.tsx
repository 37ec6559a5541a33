import type { ReactNode } from "react";
import { Icon } from "./Icon";

interface DisclosureProps {
  title: ReactNode;
  /** What is folded away, in a few words. */
  gist?: ReactNode;
  children: ReactNode;
}

export function Disclosure({ title, gist, children }: DisclosureProps) {
  return (
    <details className="disclosure">
      <summary>
        <Icon name="forward" />
        <span>
          {title}
          {gist && <small>{gist}</small>}
        </span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
