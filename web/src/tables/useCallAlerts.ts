import { useEffect, useEffectEvent } from "react";
import { useIntl } from "react-intl";
import { navigate } from "wouter/use-browser-location";
import { connection } from "../socket/connection";
import { play } from "../table/sounds";
import { useStore } from "../ui/store";
import { callNames, type Call } from "./calls";
import { habits } from "./habits";
import { calls } from "./panes";

const HURRY_MS = 5000;

function notify(path: string, title: string, body: string): Notification | undefined {
  if (!habits.get().notify || document.hasFocus()) return;
  try {
    const notification = new Notification(title, { body, tag: path });
    notification.onclick = () => {
      window.focus();
      navigate(path);
    };
    return notification;
  } catch {
    // Phones show notifications only from a service worker. The title and the sound remain.
  }
}

/** Sounds once for each call and again as its time runs out, and notifies a player who is in another window. */
export function useCallAlert(path: string, call: Call | null, live: boolean): void {
  const intl = useIntl();
  const announce = useEffectEvent(() => {
    if (!call) return;
    play("turn");
    return notify(path, intl.formatMessage(callNames[call.kind]), call.name);
  });
  useEffect(() => {
    const notification = announce();
    return () => notification?.close();
  }, [call?.kind, call?.id]);

  const deadline = live ? call?.deadline : null;
  useEffect(() => {
    const wait = deadline ? deadline - HURRY_MS - connection.now() : 0;
    if (wait <= 0) return;
    const timer = setTimeout(() => play("hurry"), wait);
    return () => clearTimeout(timer);
  }, [deadline]);
}

/** Puts the most urgent call in the browser tab's title, over whatever the screens write there meanwhile. */
export function useCallTitle(): void {
  const intl = useIntl();
  const [first, ...more] = useStore(calls);
  const title =
    first &&
    intl.formatMessage(
      { id: "call.title", defaultMessage: "● {call} · {name}{more, plural, =0 {} other { and # more}}" },
      { call: intl.formatMessage(callNames[first.kind]), name: first.name, more: more.length },
    );
  useEffect(() => {
    if (!title) return;
    let plain = "";
    let shown: string | undefined;
    const cover = () => {
      if (document.title === shown) return;
      plain = document.title;
      document.title = title;
      shown = document.title;
    };
    const observer = new MutationObserver(cover);
    observer.observe(document.head, { childList: true, subtree: true });
    cover();
    return () => {
      observer.disconnect();
      if (document.title === shown) document.title = plain;
    };
  }, [title]);
}
