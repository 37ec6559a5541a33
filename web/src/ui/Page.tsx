import { useEffect, type ReactNode } from "react";

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** The way back. It goes above the title, with the actions beside it. */
  back?: ReactNode;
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
export function Page({ title, description, actions, back, width = "wide", children }: PageProps) {
  useTitle(title);
  const tools = actions && <div className="row">{actions}</div>;
  return (
    <main className={`page ${width}`}>
      <div className="row spread">
        {back}
        {back && tools}
        <div className={back ? "page-heading below" : "page-heading"}>
          <h1>{title}</h1>
          {description && <p className="soft">{description}</p>}
        </div>
        {!back && tools}
      </div>
      {children}
    </main>
  );
}
