import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { DropZone, FileTrigger } from "react-aria-components";
import { FormattedMessage, useIntl } from "react-intl";
import { useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import type { HandInFile, OpenedFile } from "../generated/http";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { Banner, Button, EmptyState, IconButton, Loading } from "../ui";
import { HandLine } from "./HandLine";
import { HistoryPage } from "./HistoryPage";
import { ReplayPage } from "./ReplayPage";

const MOST_MEGABYTES = 2;
const PAGE = 50;

async function open(file: Blob): Promise<OpenedFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("too-large");
  return answer(api.POST("/api/hands/open", { body: file as never, bodySerializer: () => file }));
}

function Playing({ hands, at, onGo }: { hands: HandInFile[]; at: number; onGo: (at: number) => void }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const text = hands[at]?.text ?? "";
  const { data, error } = useQuery({
    queryKey: ["hands", "file", text],
    queryFn: () => open(new Blob([text])),
    placeholderData: (last) => last,
    staleTime: Infinity,
  });
  const before = hands.findLastIndex(({ gist }, place) => gist && place < at);
  const after = hands.findIndex(({ gist }, place) => gist && place > at);
  const back = (
    <Button variant="quiet" size="compact" icon="back" onPress={() => history.back()}>
      <FormattedMessage id="history.backToFile" defaultMessage="The file" />
    </Button>
  );
  if (!data?.playback)
    return (
      <HistoryPage>
        {data || error ? (
          <Banner tone="bad" action={back}>
            {refusalText(error ?? new Refusal("bad-hand-file", { cause: data?.hands[0]?.problem }))}
          </Banner>
        ) : (
          <Loading />
        )}
      </HistoryPage>
    );
  return (
    <ReplayPage
      playback={data.playback}
      back={back}
      actions={
        hands.length > 1 && (
          <>
            <IconButton
              icon="back"
              label={intl.formatMessage({ id: "history.previous", defaultMessage: "Previous hand" })}
              isDisabled={before < 0}
              onPress={() => onGo(before)}
            />
            <span className="soft small figure">
              <FormattedMessage
                id="history.place"
                defaultMessage="{place, number} of {count, number}"
                values={{ place: at + 1, count: hands.length }}
              />
            </span>
            <IconButton
              icon="forward"
              label={intl.formatMessage({ id: "history.next", defaultMessage: "Next hand" })}
              isDisabled={after < 0}
              onPress={() => onGo(after)}
            />
          </>
        )
      }
    />
  );
}

export default function OpenPage() {
  const intl = useIntl();
  const refusalText = useRefusalText();
  // The hand on show is in the address, so that Back returns to the file's list.
  const [params, setParams] = useSearchParams();
  const at = Number(params.get("hand")) - 1;
  const show = (place: number, replace = false) => setParams({ hand: String(place + 1) }, { replace });
  const [listed, setListed] = useState(PAGE);
  const opening = useMutation({
    mutationFn: open,
    onSuccess({ hands }) {
      setListed(PAGE);
      setParams({}, { replace: true });
      if (hands.length === 1 && hands[0]?.gist) show(0);
    },
  });
  const { error } = opening;
  const hands = opening.data?.hands ?? [];
  if (hands[at]) return <Playing hands={hands} at={at} onGo={(place) => show(place, true)} />;
  return (
    <HistoryPage>
      <DropZone
        className="file-drop"
        aria-label={intl.formatMessage({ id: "history.drop", defaultMessage: "Drop or paste hands" })}
        onDrop={async ({ items: [item] }) => {
          if (item?.kind === "file") opening.mutate(await item.getFile());
          else if (item?.kind === "text") opening.mutate(new Blob([await item.getText("text/plain")]));
        }}
      >
        <EmptyState
          title={<FormattedMessage id="history.openTitle" defaultMessage="Replay hands from anywhere" />}
          action={
            <FileTrigger onSelect={(files) => files?.[0] && opening.mutate(files[0])}>
              <Button variant="primary" isPending={opening.isPending}>
                <FormattedMessage id="history.choose" defaultMessage="Choose a file" />
              </Button>
            </FileTrigger>
          }
        >
          <FormattedMessage
            id="history.openHint"
            defaultMessage="Choose or drop a file in PHH or PokerStars text, of up to {most} MB. The room reads it and keeps nothing."
            values={{ most: MOST_MEGABYTES }}
          />
        </EmptyState>
      </DropZone>
      {error && (
        <Banner tone="bad">
          {error instanceof Refusal && error.code === "too-large" ? (
            <FormattedMessage
              id="history.tooLarge"
              defaultMessage="That file is over {most} MB. Split it into smaller ones."
              values={{ most: MOST_MEGABYTES }}
            />
          ) : (
            refusalText(error)
          )}
        </Banner>
      )}
      {hands.length > 0 && (
        <ul className="rows hand-lines">
          {hands.slice(0, listed).map(({ gist, problem }, place) => (
            <li key={place}>
              {gist ? (
                <button type="button" onClick={() => show(place)}>
                  <HandLine gist={gist} />
                </button>
              ) : (
                <p className="soft small">
                  <FormattedMessage
                    id="history.badHand"
                    defaultMessage="Hand {place, number} in the file cannot be played: {problem}"
                    values={{ place: place + 1, problem }}
                  />
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      {hands.length > listed && (
        <Button onPress={() => setListed(listed + PAGE)}>
          <FormattedMessage id="history.moreHands" defaultMessage="Show more hands" />
        </Button>
      )}
    </HistoryPage>
  );
}
