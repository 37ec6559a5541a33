import { defineMessages } from "react-intl";
import type { Catalogue } from "../../refusals/refusal";

export const voteRefusals: Catalogue = defineMessages({
  "no-votes": { id: "refusal.noVotes", defaultMessage: "This table does not vote on tournaments." },
  "proposal-open": { id: "refusal.proposalOpen", defaultMessage: "Another proposal is being voted on." },
  "proposed-lately": {
    id: "refusal.proposedLately",
    defaultMessage: "You can propose again in {minutes, plural, one {# minute} other {# minutes}}.",
  },
  "short-for-vote": {
    id: "refusal.shortForVote",
    defaultMessage: "Your wallet and your stack together cannot pay this buy-in.",
  },
  "vote-over": { id: "refusal.voteOver", defaultMessage: "That vote is over." },
  "vote-pending": { id: "refusal.votePending", defaultMessage: "Your last vote is still being counted." },
  "table-paused": { id: "refusal.tablePaused", defaultMessage: "The host has paused this table." },
  "tournament-running": { id: "refusal.tournamentRunning", defaultMessage: "This table is playing a tournament." },
});
