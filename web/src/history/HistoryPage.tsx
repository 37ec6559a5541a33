import type { ReactNode } from "react";
import { defineMessages, useIntl } from "react-intl";
import { Link, useLocation } from "wouter";
import { addRefusals } from "../refusals/useRefusalText";
import { Page } from "../ui";
import "./history.css";

addRefusals(
  defineMessages({
    "cards-unclear": {
      id: "refusal.cardsUnclear",
      defaultMessage: "Type cards like AK, AKs, Ah Kd, QQ+ or AAxx.",
    },
    "no-such-opponent": {
      id: "refusal.noSuchOpponent",
      defaultMessage: "No member has that nickname now.",
    },
    "several-opponents": {
      id: "refusal.severalOpponents",
      defaultMessage: "Several nicknames have that in them. Type more.",
    },
    "too-many-exports": {
      id: "refusal.tooManyExports",
      defaultMessage: "You have {most} exports or files under way. Wait for one to finish.",
    },
    "bad-hand-file": { id: "refusal.badHandFile", defaultMessage: "The file cannot be opened: {cause}." },
  }),
);

const sections = defineMessages({
  "/hands": { id: "history.hands", defaultMessage: "Hands" },
  "/hands/results": { id: "history.results", defaultMessage: "Results" },
  "/hands/rounds": { id: "history.rounds", defaultMessage: "House games" },
  "/hands/open": { id: "history.open", defaultMessage: "Open a file" },
});

export function HistoryPage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const intl = useIntl();
  const [here] = useLocation();
  const title = intl.formatMessage({ id: "history.title", defaultMessage: "Your hands" });
  return (
    <Page title={title} actions={actions}>
      <nav className="tab-list" aria-label={title}>
        {Object.entries(sections).map(([path, name]) => (
          <Link key={path} href={path} className="tab" aria-current={path === here ? "page" : undefined}>
            {intl.formatMessage(name)}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
