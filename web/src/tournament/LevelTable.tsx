import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import type { Blinds } from "../generated/socket";
import { blindsName, lengthName } from "./names";
import "./tournament.css";

export function LevelTable({ levels, present }: { levels: Blinds[]; present?: number }) {
  const intl = useIntl();
  const antes = levels.some(({ ante }) => ante > 0);
  return (
    <div className="stack">
      <table className="figures">
        <thead>
          <tr>
            <th scope="col" className="words">
              <FormattedMessage id="levels.level" defaultMessage="Level" />
            </th>
            <th scope="col">
              <FormattedMessage id="levels.blinds" defaultMessage="Blinds" />
            </th>
            {antes && (
              <th scope="col">
                <FormattedMessage id="levels.ante" defaultMessage="Ante" />
              </th>
            )}
            <th scope="col">
              <FormattedMessage id="levels.length" defaultMessage="Length" />
            </th>
          </tr>
        </thead>
        <tbody>
          {levels.map((blinds) => (
            <tr
              key={blinds.level}
              className={blinds.level === present ? "marked" : ""}
              aria-current={blinds.level === present || undefined}
            >
              <th scope="row">{blinds.level}</th>
              <td>{blindsName(intl, { ...blinds, ante: 0 })}</td>
              {antes && (
                <td>
                  <FormattedNumber value={blinds.ante} />
                </td>
              )}
              <td className="soft">{lengthName(intl, blinds.minutes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">
        <FormattedMessage id="levels.more" defaultMessage="The blinds go on rising until it is over." />
      </p>
    </div>
  );
}
