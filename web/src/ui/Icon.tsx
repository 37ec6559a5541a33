const SHIELD = "M12 3 5 5.5V12c0 4 2.8 7.2 7 9 4.2-1.8 7-5 7-9V5.5Z";

const PATHS = {
  back: "m14 6-6 6 6 6",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Zm5 0V4M9 13v1m6-1v1",
  bounty: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm0-3v6m0 8v6M2 12h6m8 0h6",
  cards: "M11 4h7a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM6 7l-1.5.5a1.5 1.5 0 0 0-1 1.9L6 18",
  chat: "M7 4.5h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-5L8 20v-3.5H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3Z",
  check: "m5 12.5 4.5 4.5L19 7",
  chips: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM12 3v4m0 10v4M3 12h4m10 0h4",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  forward: "m10 6 6 6-6 6",
  host: "m4 8 4.5 4L12 6l3.5 6L20 8l-1.5 10h-13Z",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 8v5m0-8v.1",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM3 20c1-3 3.5-4.5 7-4.5s6 1.5 7 4.5m2-12v6m-3-3h6",
  leave: "M10 4H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h3m6-12 4 4-4 4m4-4H10",
  minus: "M6 12h12",
  muted: "M4 10v4h3l5 4V6l-5 4Zm12 0 4 4m0-4-4 4",
  pause: "M9 6v12m6-12v12",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 20c1-3 3.5-4.5 7-4.5s6 1.5 7 4.5",
  play: "M8 5.5v13l10-6.5Z",
  plus: "M12 6v12M6 12h12",
  send: "M12 19V5m-6 6 6-6 6 6",
  settings: "M4 8h9m4 0h3M4 16h3m4 0h9M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Zm-6 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  shield: SHIELD,
  shieldAlert: `${SHIELD}m0 5v4.5m0 3v.1`,
  shieldCheck: `${SHIELD}m-3 9 2.2 2.2L15 10`,
  sound: "M4 10v4h3l5 4V6l-5 4Zm11.5-1a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  unplugged: "m4 4 16 16M3 9.5a14 14 0 0 1 3-2M11 6a14 14 0 0 1 10 3.5M7 13.5a8 8 0 0 1 3.5-1.8M12 18v.1",
};

export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds an icon names itself. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
