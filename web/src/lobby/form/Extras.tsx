import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { usualLimit, variantNames, type Game } from "../../table/games";
import { Button, Disclosure, FieldGroup, IconButton } from "../../ui";
import { featureNames } from "../features";
import { GameFields } from "../GameFields";
import { Amount, Choice, Switch, useDraft, useGist } from "./controls";
import { withUsualLimit } from "./draft";
import { DeckNote } from "./SideFeatures";

const text = defineMessages({
  bombHint: { id: "extras.bombHint", defaultMessage: "Everyone antes, and play starts on the flop." },
  ante: { id: "extras.ante", defaultMessage: "Each puts in" },
  every: { id: "extras.every", defaultMessage: "How often" },
  boards: { id: "extras.boards", defaultMessage: "Boards" },
  bountyHint: { id: "extras.bountyHint", defaultMessage: "Win with 7-2, and the table pays you." },
  bounty: { id: "extras.bounty", defaultMessage: "Bounty from each player" },
  rotation: { id: "extras.rotation", defaultMessage: "Rotation" },
  rotationHint: { id: "extras.rotationHint", defaultMessage: "These follow the table’s own game, an orbit each." },
  fixedHint: {
    id: "extras.fixedHint",
    defaultMessage:
      "These follow the table’s own game, an orbit each. To mix limits, start with no-limit or pot-limit.",
  },
  remove: { id: "extras.remove", defaultMessage: "Remove from the rotation" },
});

const wordings: Record<"every", MessageDescriptor> = defineMessages({
  every: {
    id: "extras.everyHands",
    defaultMessage: "{value, plural, =0 {When the host calls one} other {Every # hands}}",
  },
});

const EVERY = [0, 2, 3, 5, 10, 15, 20, 25, 30, 50, 100];
const MOST_GAMES = 17;

function Rotation() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { rotation } = draft;
  const fixed = draft.limit === "fixed-limit";
  const keep = (games: Game[]) => change({ rotation: games });
  function add() {
    const variants = Object.keys(variantNames) as Game["variant"][];
    const variant = variants.find((other) => ![draft, ...rotation].some((game) => game.variant === other)) ?? "holdem";
    keep([...rotation, { variant, limit: usualLimit(variant) }]);
  }
  return (
    <FieldGroup
      name="rotation"
      label={intl.formatMessage(text.rotation)}
      description={intl.formatMessage(fixed ? text.fixedHint : text.rotationHint)}
    >
      {rotation.map((game, index) => (
        <div key={index} className="listed-fields">
          <GameFields
            game={game}
            number={index + 2}
            keepsLimit={fixed}
            onChange={(chosen) => {
              const limitChosen = game.limit !== usualLimit(game.variant);
              keep(rotation.with(index, { ...game, ...withUsualLimit(chosen, limitChosen) }));
            }}
          />
          <IconButton
            icon="close"
            label={intl.formatMessage(text.remove)}
            onPress={() => keep(rotation.toSpliced(index, 1))}
          />
        </div>
      ))}
      {rotation.length < MOST_GAMES && (
        <Button size="compact" icon="plus" onPress={add}>
          <FormattedMessage id="extras.add" defaultMessage="Add a game" />
        </Button>
      )}
    </FieldGroup>
  );
}

export function Extras() {
  const { draft } = useDraft();
  const rotates = draft.rotation.length > 0;
  const gist = useGist([
    draft.bomb_pots && featureNames.bomb_pots,
    draft.bounty && featureNames.seven_deuce,
    rotates && text.rotation,
  ]);
  return (
    <Disclosure title={<FormattedMessage id="extras.title" defaultMessage="Home-game extras" />} gist={gist}>
      <Switch name="bomb_pots" label={featureNames.bomb_pots} hint={text.bombHint} />
      {draft.bomb_pots && (
        <>
          <Choice name="bomb_pots.every" label={text.every} values={EVERY} wording={wordings.every} />
          <div className="columns">
            <Amount name="bomb_pots.ante" label={text.ante} />
            <Choice name="bomb_pots.boards" label={text.boards} values={[1, 2]} />
          </div>
        </>
      )}
      <Switch name="bounty" label={featureNames.seven_deuce} hint={text.bountyHint} />
      {draft.bounty && <Amount name="seven_deuce" label={text.bounty} />}
      <Rotation />
      {(rotates || draft.bomb_pots) && <DeckNote />}
    </Disclosure>
  );
}
