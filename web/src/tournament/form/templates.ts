import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Template } from "./draft";

/** In the order in which they are offered. */
export const templateNames: Record<Template, MessageDescriptor> = defineMessages({
  freezeout: { id: "template.freezeout", defaultMessage: "Freezeout" },
  "re-entry": { id: "template.reEntry", defaultMessage: "Re-entry" },
  rebuy: { id: "template.rebuy", defaultMessage: "Rebuy" },
  freeroll: { id: "template.freeroll", defaultMessage: "Freeroll" },
  "sit-and-go": { id: "template.sitAndGo", defaultMessage: "Sit & Go" },
});

export const templateLines: Record<Template, MessageDescriptor> = defineMessages({
  freezeout: { id: "template.freezeoutLine", defaultMessage: "One stack each." },
  "re-entry": { id: "template.reEntryLine", defaultMessage: "Bust, and try again." },
  rebuy: { id: "template.rebuyLine", defaultMessage: "With an add-on." },
  freeroll: { id: "template.freerollLine", defaultMessage: "The house pays." },
  "sit-and-go": { id: "template.sitAndGoLine", defaultMessage: "Starts when full." },
});
