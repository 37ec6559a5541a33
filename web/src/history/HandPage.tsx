import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { useParams } from "wouter";
import { answer, api } from "../api/client";
import { ExportButton } from "./ExportButton";
import { HandButtons } from "./HandButtons";
import { handPath } from "./paths";
import { Fetched, ReplayPage } from "./ReplayPage";
import { ShareButton } from "./ShareButton";

export default function HandPage() {
  const params = useParams<{ game: string; number: string }>();
  const path = { game: params.game, number: Number(params.number) };
  const query = useQuery({
    queryKey: ["hands", "hand", path],
    queryFn: () => answer(api.GET("/api/hands/{game}/{number}", { params: { path } })),
  });
  return (
    <Fetched
      query={query}
      missing={
        <FormattedMessage
          id="history.notYours"
          defaultMessage="You can replay a hand that you were dealt into, once it is over. For any other, ask one of its players to share it."
        />
      }
    >
      {(playback) => (
        <ReplayPage
          playback={playback}
          actions={
            <>
              <ShareButton hand={path} />
              <ExportButton path={`/api${handPath(path.game, path.number)}/export`} />
            </>
          }
        >
          <HandButtons {...path} playback={playback} />
        </ReplayPage>
      )}
    </Fetched>
  );
}
