import type { ComponentType } from "react";

/** A page inside the room's header and footer. It reads its path's parameters with wouter's `useParams`. */
export interface Screen {
  path: string;
  /** Wrap it in React's `lazy`, so that it stays out of the table's first load. */
  component: ComponentType;
  /** Whether somebody who is not signed in may see it. Otherwise they are sent to /login?next=<path>. */
  public?: boolean;
}
