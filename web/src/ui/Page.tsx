import { useEffect, type ReactNode } from "react";

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** "narrow" for a single form, "prose" for running text. */
  width?: "narrow" | "prose" | "wide";
  children?: ReactNode;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** One screen between the room's header and footer, which the app adds. */
export function Page({ title, description, actions, width = "wide", children }: PageProps) {
  useTitle(title);
  return (
    <main className={`page ${width}`}>
      <div className="row spread">
        <div className="page-heading">
          <h1>{title}</h1>
          {description && <p className="soft">{description}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </main>
  );
}
