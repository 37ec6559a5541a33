import { defineMessages } from "react-intl";
import { addRefusals } from "../refusals/useRefusalText";

addRefusals(
  defineMessages({
    "period-unreadable": { id: "refusal.periodUnreadable", defaultMessage: "Enter whole dates, with the year." },
    "period-backwards": { id: "refusal.periodBackwards", defaultMessage: "The period must end after it begins." },
    "period-too-long": {
      id: "refusal.periodTooLong",
      defaultMessage: "Give the period a start and an end, at most {most} days apart.",
    },
    "nothing-to-settle": { id: "refusal.nothingToSettle", defaultMessage: "Nothing is left to settle." },
    "results-changed": {
      id: "refusal.resultsChanged",
      defaultMessage: "The results have changed meanwhile. Close this, and check the payments again.",
    },
    "settled-in-part": {
      id: "refusal.settledInPart",
      defaultMessage: "Part of this was settled with other play. Choose a period that covers all of that.",
    },
    "no-such-settlement": { id: "refusal.noSuchSettlement", defaultMessage: "That has been undone already." },
    "wallet-cannot-settle": {
      id: "refusal.walletCannotSettle",
      defaultMessage:
        "{nickname}’s wallet {short, select, true {no longer holds that much} other {cannot be changed now}}, so nothing was done.",
    },
    "practice-credit": { id: "refusal.practiceCredit", defaultMessage: "Practice chips are free, and need no credit." },
    "no-such-group": { id: "refusal.noSuchGroup", defaultMessage: "That group has been removed." },
    "group-comma": { id: "refusal.groupComma", defaultMessage: "Leave out commas and semicolons." },
    "group-taken": {
      id: "refusal.groupTaken",
      defaultMessage:
        "{former, select, true {That was the name of {name}, and older games may still use it.} other {There is a group called {name}.}}",
    },
    "group-in-use": { id: "refusal.groupInUse", defaultMessage: "{name} is open to this group." },
    "too-many-groups": { id: "refusal.tooManyGroups", defaultMessage: "The limit is {most} groups." },
  }),
);
