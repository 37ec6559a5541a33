import { useIntl, type MessageDescriptor } from "react-intl";
import { limitNames, variantNames, type Game } from "../table/games";
import { SelectField } from "../ui";

interface GameFieldsProps {
  game: Game;
  /** Its place in a rotation. */
  number?: number;
  /** Whether its limit is the only one on offer. */
  keepsLimit?: boolean;
  onChange: (change: Partial<Game>) => void;
}

export function GameFields({ game, number = 1, keepsLimit, onChange }: GameFieldsProps) {
  const intl = useIntl();
  const options = <Value extends string>(names: Record<Value, MessageDescriptor>) =>
    Object.entries<MessageDescriptor>(names).map(([value, name]) => ({
      value: value as Value,
      label: intl.formatMessage(name),
    }));
  return (
    <div className="columns game-fields">
      <SelectField
        name="variant"
        label={intl.formatMessage(
          { id: "game.variant", defaultMessage: "Game{number, plural, =1 {} other { #}}" },
          { number },
        )}
        options={options(variantNames)}
        value={game.variant}
        onChange={(variant) => onChange({ variant })}
      />
      <SelectField
        name="limit"
        label={intl.formatMessage(
          { id: "game.limit", defaultMessage: "Limit{number, plural, =1 {} other { #}}" },
          { number },
        )}
        options={options(limitNames).filter(({ value }) => !keepsLimit || value === game.limit)}
        value={game.limit}
        onChange={(limit) => onChange({ limit })}
      />
    </div>
  );
}
