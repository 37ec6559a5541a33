import type { ComponentType } from "react";
import { defineMessage, defineMessages, type MessageDescriptor } from "react-intl";
import { CaseCount } from "../cases/CaseCount";
import type { Permission } from "../generated/http";
import { WaitingCount } from "./WaitingCount";

export const HEADINGS = defineMessages({
  people: { id: "staff.heading.people", defaultMessage: "People" },
  books: { id: "staff.heading.books", defaultMessage: "Books" },
  play: { id: "staff.heading.play", defaultMessage: "Play" },
  setUp: { id: "staff.heading.setUp", defaultMessage: "Set-up" },
});

export interface Section {
  path: string;
  title: MessageDescriptor;
  under: keyof typeof HEADINGS;
  needs: Permission;
  /** A badge for what waits there. */
  Count?: ComponentType;
}

/** Each is also a screen in `routes.tsx`, wrapped in `StaffPage`. */
export const SECTIONS: Section[] = [
  {
    path: "/staff",
    title: defineMessage({ id: "staff.members", defaultMessage: "Members" }),
    under: "people",
    needs: "see-members",
  },
  {
    path: "/staff/requests",
    title: defineMessage({ id: "staff.requests", defaultMessage: "Requests" }),
    under: "people",
    needs: "see-members",
    Count: WaitingCount,
  },
  {
    path: "/staff/invitations",
    title: defineMessage({ id: "staff.invitations", defaultMessage: "Invitations" }),
    under: "people",
    needs: "invite",
  },
  {
    path: "/staff/bots",
    title: defineMessage({ id: "staff.bots", defaultMessage: "Bots" }),
    under: "people",
    needs: "invite",
  },
  {
    path: "/staff/groups",
    title: defineMessage({ id: "member.groups", defaultMessage: "Groups" }),
    under: "people",
    needs: "see-members",
  },
  {
    path: "/staff/results",
    title: defineMessage({ id: "results.title", defaultMessage: "Results" }),
    under: "books",
    needs: "see-members",
  },
  {
    path: "/staff/takings",
    title: defineMessage({ id: "takings.title", defaultMessage: "Rake and fees" }),
    under: "books",
    needs: "move-chips",
  },
  {
    path: "/staff/house",
    title: defineMessage({ id: "staff.house", defaultMessage: "House" }),
    under: "books",
    needs: "move-chips",
  },
  {
    path: "/staff/cases",
    title: defineMessage({ id: "staff.cases", defaultMessage: "Cases" }),
    under: "play",
    needs: "investigate",
    Count: CaseCount,
  },
  {
    path: "/staff/seasons",
    title: defineMessage({ id: "seasons.title", defaultMessage: "Seasons" }),
    under: "play",
    needs: "run-tables",
  },
  {
    path: "/staff/promotions",
    title: defineMessage({ id: "staff.promotions", defaultMessage: "Promotions" }),
    under: "play",
    needs: "move-chips",
  },
  {
    path: "/staff/house-games",
    title: defineMessage({ id: "staff.houseGames", defaultMessage: "House games" }),
    under: "play",
    needs: "run-room",
  },
  {
    path: "/staff/jackpot",
    title: defineMessage({ id: "staff.jackpot", defaultMessage: "Jackpot" }),
    under: "play",
    needs: "see-members",
  },
  {
    path: "/staff/room",
    title: defineMessage({ id: "staff.room", defaultMessage: "Room" }),
    under: "setUp",
    needs: "run-room",
  },
  {
    path: "/staff/terms",
    title: defineMessage({ id: "terms.title", defaultMessage: "Terms" }),
    under: "setUp",
    needs: "see-members",
  },
  {
    path: "/staff/api",
    title: defineMessage({ id: "staff.api", defaultMessage: "API tokens" }),
    under: "setUp",
    needs: "see-members",
  },
  {
    path: "/staff/log",
    title: defineMessage({ id: "staff.log", defaultMessage: "Staff log" }),
    under: "setUp",
    needs: "run-room",
  },
];
