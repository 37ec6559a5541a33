import { useIntl, type MessageDescriptor } from "react-intl";
import { limitNames, variantNames, type Game } from "../table/games";
import { SelectField } from "../ui";

export function GameFields({ game, onChange }: { game: Game; onChange: (change: Partial<Game>) => void }) {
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
        label={intl.formatMessage({ id: "game.variant", defaultMessage: "Game" })}
        options={options(variantNames)}
        value={game.variant}
        onChange={(variant) => onChange({ variant })}
      />
      <SelectField
        name="limit"
        label={intl.formatMessage({ id: "game.limit", defaultMessage: "Limit" })}
        options={options(limitNames)}
        value={game.limit}
        onChange={(limit) => onChange({ limit })}
      />
    </div>
  );
}
