import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Template } from "./draft";

export const templateNames: Record<Template, MessageDescriptor> = defineMessages({
  freezeout: { id: "template.freezeout", defaultMessage: "Freezeout" },
  "re-entry": { id: "template.reEntry", defaultMessage: "Re-entry" },
  rebuy: { id: "template.rebuy", defaultMessage: "Rebuy" },
  "multi-entry": { id: "template.multiEntry", defaultMessage: "Multi-entry" },
  freeroll: { id: "template.freeroll", defaultMessage: "Freeroll" },
  satellite: { id: "template.satellite", defaultMessage: "Satellite" },
  knockout: { id: "template.knockout", defaultMessage: "Knockout" },
  "progressive-knockout": { id: "template.progressive", defaultMessage: "Progressive knockout" },
  "mystery-bounty": { id: "template.mystery", defaultMessage: "Mystery bounty" },
  "sit-and-go": { id: "template.sitAndGo", defaultMessage: "Sit & Go" },
  twister: { id: "template.twister", defaultMessage: "Twister" },
  flighted: { id: "template.flighted", defaultMessage: "Flighted event" },
  "best-stack-forward": { id: "template.bestStack", defaultMessage: "Best Stack Forward" },
  "stack-builder": { id: "template.stackBuilder", defaultMessage: "Stack Builder" },
});

export const templateLines: Record<Template, MessageDescriptor> = defineMessages({
  freezeout: { id: "template.freezeoutLine", defaultMessage: "One stack each." },
  "re-entry": { id: "template.reEntryLine", defaultMessage: "Bust, and try again." },
  rebuy: { id: "template.rebuyLine", defaultMessage: "With an add-on." },
  "multi-entry": { id: "template.multiEntryLine", defaultMessage: "Three seats at once." },
  freeroll: { id: "template.freerollLine", defaultMessage: "The house pays." },
  satellite: { id: "template.satelliteLine", defaultMessage: "Play for tickets." },
  knockout: { id: "template.knockoutLine", defaultMessage: "A price on each head." },
  "progressive-knockout": { id: "template.progressiveLine", defaultMessage: "Bounties that grow." },
  "mystery-bounty": { id: "template.mysteryLine", defaultMessage: "Draw an envelope." },
  "sit-and-go": { id: "template.sitAndGoLine", defaultMessage: "One table, six players." },
  twister: { id: "template.twisterLine", defaultMessage: "The prize is drawn." },
  flighted: { id: "template.flightedLine", defaultMessage: "Qualify once for Day 2." },
  "best-stack-forward": { id: "template.bestStackLine", defaultMessage: "The largest goes on." },
  "stack-builder": { id: "template.stackBuilderLine", defaultMessage: "Your stacks add up." },
});
