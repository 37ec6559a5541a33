import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useRefusalText } from "../refusals/useRefusalText";
import { Banner, Loading } from "../ui";

export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const refusalText = useRefusalText();
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Banner tone="bad">{refusalText(query.error)}</Banner> : <Loading />;
}
