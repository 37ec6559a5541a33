import { FormattedMessage } from "react-intl";
import { Button, EmptyState, LinkButton } from "../ui";
import type { Filters } from "./filters";

export function NoHands({ filters }: { filters: Filters }) {
  if (filters.any)
    return (
      <EmptyState
        title={<FormattedMessage id="history.noMatch" defaultMessage="Nothing matches" />}
        action={
          <Button onPress={filters.clear}>
            <FormattedMessage id="history.clear" defaultMessage="Clear the filters" />
          </Button>
        }
      />
    );
  return (
    <EmptyState
      title={<FormattedMessage id="history.none" defaultMessage="No hands yet" />}
      action={
        <LinkButton href="/">
          <FormattedMessage id="houseRounds.find" defaultMessage="Find a game" />
        </LinkButton>
      }
    >
      <FormattedMessage id="history.noneHint" defaultMessage="Every hand that you are dealt into is kept here." />
    </EmptyState>
  );
}
