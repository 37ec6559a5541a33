import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { useParams } from "wouter";
import { answer, api } from "../api/client";
import { Badge } from "../ui";
import { Fetched, ReplayPage } from "./ReplayPage";

export default function SharedPage() {
  const { token } = useParams<{ token: string }>();
  const query = useQuery({
    queryKey: ["hands", "shared", token],
    queryFn: () => answer(api.GET("/api/shared-hands/{token}", { params: { path: { token } } })),
  });
  return (
    <Fetched
      query={query}
      missing={
        <FormattedMessage id="history.deadLink" defaultMessage="The link is incomplete, or it has been withdrawn." />
      }
    >
      {({ by, playback }) => (
        <ReplayPage
          playback={playback}
          actions={
            <Badge>
              <FormattedMessage id="history.sharedBy" defaultMessage="Shared by {by}" values={{ by }} />
            </Badge>
          }
        />
      )}
    </Fetched>
  );
}
