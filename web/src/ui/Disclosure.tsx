import type { ReactNode } from "react";
import { Icon } from "./Icon";

export function Disclosure({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <details className="disclosure">
      <summary>
        <Icon name="forward" />
        {title}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
