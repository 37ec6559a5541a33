import { FormattedMessage, useIntl } from "react-intl";
import type { Traveller } from "../../generated/socket";
import { Checkbox, TextField } from "../../ui";

export type Consenting = Traveller & { agreed: boolean };
export const NO_CONSENT: Consenting = { name: "", born: "", nationality: "", agreed: false };

interface Props {
  organiser: string;
  value: Consenting;
  onChange: (value: Consenting) => void;
}

/** F5: what a live event's organiser needs of a winner. */
export function Consent({ organiser, value, onChange }: Props) {
  const intl = useIntl();
  const field = (name: keyof Traveller) => ({
    name,
    required: true,
    value: value[name],
    onChange: (typed: string) => onChange({ ...value, [name]: typed }),
  });
  return (
    <>
      <p className="soft small">
        <FormattedMessage
          id="consent.text"
          defaultMessage="If you win a seat, the room’s staff pass these three details to {organiser}. Other players never see them. When the tournament ends, only the winners’ are kept."
          values={{ organiser }}
        />
      </p>
      <TextField
        {...field("name")}
        label={<FormattedMessage id="consent.name" defaultMessage="Full name" />}
        autoComplete="name"
        maxLength={100}
      />
      <div className="columns">
        <TextField
          {...field("born")}
          label={<FormattedMessage id="consent.born" defaultMessage="Date of birth" />}
          type="date"
          autoComplete="bday"
          max="9999-12-31"
        />
        <TextField
          {...field("nationality")}
          label={<FormattedMessage id="consent.nationality" defaultMessage="Nationality" />}
          maxLength={60}
        />
      </div>
      <Checkbox
        name="agreed"
        label={
          <FormattedMessage
            id="consent.agree"
            defaultMessage="I agree that {organiser} gets these details if I win"
            values={{ organiser }}
          />
        }
        problem={
          value.agreed ? undefined : intl.formatMessage({ id: "consent.needed", defaultMessage: "Tick this to enter." })
        }
        value={value.agreed}
        onChange={(agreed) => onChange({ ...value, agreed })}
      />
    </>
  );
}
