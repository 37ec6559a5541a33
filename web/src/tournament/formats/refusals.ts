import { defineMessages } from "react-intl";
import { addRefusals } from "../../refusals/useRefusalText";

addRefusals(
  defineMessages({
    "ask-the-desk": { id: "refusal.askTheDesk", defaultMessage: "Ask the staff at the tournament desk." },
    "count-needed": {
      id: "refusal.countNeeded",
      defaultMessage: "Count every stack first, under “Count and deal” at the desk.",
    },
    "stack-needed": {
      id: "refusal.stackNeeded",
      defaultMessage: "Their chips leave play, so count them first, under “Count and deal” at the desk.",
    },
  }),
);
