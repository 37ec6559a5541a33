import { defineMessages, useIntl } from "react-intl";
import { ChoiceCards } from "../../ui";
import type { Template } from "./draft";
import { templateLines, templateNames } from "./templateNames";

const headings = defineMessages({
  evening: { id: "templates.evening", defaultMessage: "In one evening" },
  bounties: { id: "templates.bounties", defaultMessage: "With bounties" },
  days: { id: "templates.days", defaultMessage: "Over several days" },
  full: { id: "templates.full", defaultMessage: "Starts when full" },
});

const GROUPS: [keyof typeof headings, Template[]][] = [
  ["evening", ["freezeout", "re-entry", "rebuy", "multi-entry", "freeroll", "satellite"]],
  ["bounties", ["knockout", "progressive-knockout", "mystery-bounty"]],
  ["days", ["flighted", "best-stack-forward", "stack-builder"]],
  ["full", ["sit-and-go", "twister"]],
];

export function Templates({ value, onChange }: { value: Template; onChange: (template: Template) => void }) {
  const intl = useIntl();
  return (
    <div className="templates">
      {GROUPS.map(([group, templates]) => (
        <ChoiceCards
          key={group}
          name={`template.${group}`}
          label={intl.formatMessage(headings[group])}
          options={templates.map((template) => ({
            value: template,
            label: intl.formatMessage(templateNames[template]),
            description: intl.formatMessage(templateLines[template]),
          }))}
          value={value}
          onChange={onChange}
        />
      ))}
    </div>
  );
}
