import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { NoteConduct } from "../../generated/http";
import type { Guest } from "../../generated/socket";
import { Banner, TextField } from "../../ui";
import { Pick } from "../cage/fields";
import { DialogButton, FloorDialog, OrderButton, OrderDialog, useShow } from "../dialogs";
import { useDuties } from "../duties";
import { GuestPicker } from "../GuestPicker";
import { Log } from "../log/Log";
import { order, useFloor } from "../useFloor";

/** One player's history on the floor, and what staff can note about them (L1, L12). */
export function PlayerSheet({ guest }: { guest: Guest }) {
  const intl = useIntl();
  const may = useDuties();
  const { floor } = useFloor();
  const same = ({ player }: Guest) => player === guest.player;
  const partners = floor?.apart.flatMap((pair) => (pair.some(same) ? pair.filter((other) => !same(other)) : [])) ?? [];
  return (
    <FloorDialog wide title={<bdi>{guest.nickname}</bdi>}>
      {floor?.removed.some(same) && (
        <Banner tone="bad" action={may.floor && <LetBack guest={guest} />}>
          <FormattedMessage id="floor.player.removed" defaultMessage="Removed from the floor." />
        </Banner>
      )}
      {partners.length > 0 && (
        <p className="soft">
          <FormattedMessage
            id="floor.player.apart"
            defaultMessage="Sits apart from {names}."
            values={{ names: intl.formatList(partners.map(({ nickname }) => nickname)) }}
          />
        </p>
      )}
      {may.floor && (
        <div className="row">
          <DialogButton dialog={<Conduct guest={guest} />}>
            <FormattedMessage id="floor.player.conduct" defaultMessage="Note, warn or remove" />
          </DialogButton>
          <DialogButton dialog={<KeepApart guest={guest} />}>
            <FormattedMessage id="floor.player.keepApart" defaultMessage="Keep apart from…" />
          </DialogButton>
        </div>
      )}
      <Log player={guest.player} />
    </FloorDialog>
  );
}

export function LetBack({ guest }: { guest: Guest }) {
  return (
    <OrderButton command={{ type: "note-conduct", guest, kind: "let-back", why: "other", text: "" }}>
      <FormattedMessage id="floor.player.letBack" defaultMessage="Let back" />
    </OrderButton>
  );
}

function KeepApart({ guest }: { guest: Guest }) {
  const show = useShow();
  async function keepApart(other: Guest) {
    await order({ type: "keep-apart", guest, other, on: true });
    show(<PlayerSheet guest={guest} />);
  }
  return (
    <FloorDialog title={<FormattedMessage id="floor.player.apartTitle" defaultMessage="Keep {name} apart from" values={{ name: guest.nickname }} />}>
      <GuestPicker onPick={keepApart} />
    </FloorDialog>
  );
}

function Conduct({ guest }: { guest: Guest }) {
  const intl = useIntl();
  const [kind, setKind] = useState<"note" | "warning" | "removal">("note");
  const [why, setWhy] = useState<NoteConduct["why"]>("conduct");
  const [text, setText] = useState("");
  return (
    <OrderDialog
      title={<bdi>{guest.nickname}</bdi>}
      submit={
        <FormattedMessage
          id="floor.conduct.submit"
          defaultMessage="{kind, select, note {Save the note} warning {Record the warning} other {Remove from the floor}}"
          values={{ kind }}
        />
      }
      danger={kind === "removal"}
      command={() => ({ type: "note-conduct", guest, kind, why: kind === "note" ? "other" : why, text })}
      next={<PlayerSheet guest={guest} />}
    >
      <Pick
        name="kind"
        label={intl.formatMessage({ id: "floor.conduct.kind", defaultMessage: "Record a" })}
        values={["note", "warning", "removal"]}
        value={kind}
        onChange={setKind}
      />
      {kind !== "note" && (
        <Pick
          name="why"
          label={intl.formatMessage({ id: "floor.conduct.why", defaultMessage: "For" })}
          values={["conduct", "language", "intoxication", "lending", "other"]}
          value={why}
          onChange={setWhy}
        />
      )}
      <TextField
        name="text"
        label={<FormattedMessage id="floor.conduct.text" defaultMessage="What happened" />}
        required={kind === "note" || why === "other"}
        maxLength={300}
        value={text}
        onChange={setText}
      />
    </OrderDialog>
  );
}
