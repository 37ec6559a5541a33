import { defineMessages } from "react-intl";
import { addRefusals } from "../refusals/useRefusalText";

addRefusals(
  defineMessages({
    "report-self": { id: "refusal.reportSelf", defaultMessage: "Choose a player other than yourself." },
    "not-in-hand": { id: "refusal.notInHand", defaultMessage: "They were not dealt into this hand." },
    "too-many-reports": {
      id: "refusal.tooManyReports",
      defaultMessage:
        "You can send {most} reports a day. Send this one in {hours, plural, one {an hour} other {# hours}}, or talk to staff.",
    },
    "case-about-self": { id: "refusal.caseAboutSelf", defaultMessage: "You cannot open a case about yourself." },
    "case-closed": { id: "refusal.caseClosed", defaultMessage: "This case has been closed. Reopen it first." },
    "case-open": { id: "refusal.caseOpen", defaultMessage: "This case is open already." },
    "case-full": { id: "refusal.caseFull", defaultMessage: "A case holds {most} hands at most." },
    "players-must-be-told": {
      id: "refusal.playersMustBeTold",
      defaultMessage: "You played in this hand, so you can look only with its players told.",
    },
  }),
);
