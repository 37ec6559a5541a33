import type { ReactNode } from "react";

interface DownloadProps {
  path: string;
  query: Record<string, string | undefined>;
  children: ReactNode;
}

export function Download({ path, query, children }: DownloadProps) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return (
    <a className="button plain regular" href={`${path}?${new URLSearchParams(given)}`} download>
      {children}
    </a>
  );
}
