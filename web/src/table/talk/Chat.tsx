import { useState, type SubmitEvent } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import { refreshSession, useMe } from "../../api/session";
import type { ChatLine } from "../../generated/socket";
import { useRefusalText } from "../../refusals/useRefusalText";
import { connection } from "../../socket/connection";
import { Button, IconButton, toast } from "../../ui";
import { useStore } from "../../ui/store";
import { useTalk } from "./context";
import { Scroll } from "./Scroll";

/** The table's chat, without the players whom the viewer has muted (I6). */
export function useChatLines(): ChatLine[] {
  const { muted } = useMe();
  return useStore(useTalk().feed.state).chat.filter(({ player }) => !muted.includes(player));
}

function useMuting() {
  const refusalText = useRefusalText();
  return (player: string, muted: boolean) => {
    const path = { params: { path: { player } } };
    answer(muted ? api.PUT("/api/me/mutes/{player}", path) : api.DELETE("/api/me/mutes/{player}", path)).then(
      refreshSession,
      (error: unknown) => toast(refusalText(error), "bad"),
    );
  };
}

function Muted() {
  const { muted } = useMe();
  const setMuted = useMuting();
  const { chat } = useStore(useTalk().feed.state);
  const silenced = new Map(chat.filter(({ player }) => muted.includes(player)).map((line) => [line.player, line]));
  return [...silenced.values()].map(({ player, nickname }) => (
    <Button key={player} variant="quiet" size="compact" icon="muted" onPress={() => setMuted(player, false)}>
      <FormattedMessage id="chat.unmute" defaultMessage="Unmute {nickname}" values={{ nickname }} />
    </Button>
  ));
}

function Composer() {
  const intl = useIntl();
  const { game } = useTalk();
  const refusalText = useRefusalText();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  function say(event: SubmitEvent) {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    setProblem("");
    connection.say(game, text).catch((error: unknown) => {
      setText((since) => since || text);
      setProblem(refusalText(error));
    });
  }
  const label = intl.formatMessage({ id: "chat.message", defaultMessage: "Message" });
  return (
    <form className="composer" onSubmit={say}>
      {problem && (
        <p className="field-error" role="alert">
          {problem}
        </p>
      )}
      <input
        className="input"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={300}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <IconButton
        type="submit"
        variant="plain"
        icon="send"
        label={intl.formatMessage({ id: "chat.send", defaultMessage: "Send" })}
      />
    </form>
  );
}

export function Chat() {
  const intl = useIntl();
  const { viewer } = useTalk();
  const lines = useChatLines();
  const setMuted = useMuting();
  return (
    <>
      <Scroll label={intl.formatMessage({ id: "chat.label", defaultMessage: "Chat" })}>
        {lines.length === 0 && (
          <p className="talk-empty">
            <FormattedMessage id="chat.empty" defaultMessage="Nobody has said anything yet." />
          </p>
        )}
        {lines.map(({ id, player, nickname, text }) => (
          <div key={id} className={`chat-line ${player === viewer ? "own" : ""}`}>
            <p>
              <bdi className="chat-author">{nickname}</bdi> <bdi>{text}</bdi>
            </p>
            {player !== viewer && (
              <IconButton
                icon="muted"
                label={intl.formatMessage({ id: "chat.mute", defaultMessage: "Mute {nickname}" }, { nickname })}
                onPress={() => setMuted(player, true)}
              />
            )}
          </div>
        ))}
      </Scroll>
      <Muted />
      <Composer />
    </>
  );
}
