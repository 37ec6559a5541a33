import { useId, type ComponentProps, type CSSProperties, type ReactNode } from "react";
import { useIntl } from "react-intl";
import { useFieldError } from "./Form";

export interface FieldProps {
  /** The name that the server's refusals give this field. */
  name: string;
  label: ReactNode;
  description?: ReactNode;
  /** What is wrong with the present value. It stops the form from being sent. */
  problem?: string;
}

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "name" | "value" | "onChange">;

function useField({ name, description, problem }: Omit<FieldProps, "label">) {
  const id = useId();
  const error = useFieldError(name, problem);
  const noteId = `${id}-note`;
  const text = error ?? description;
  return {
    control: {
      id,
      name,
      "aria-invalid": error !== undefined,
      "aria-describedby": text ? noteId : undefined,
      "data-unfit": problem ? "" : undefined,
    },
    note: text && (
      <p id={noteId} className={error ? "field-error" : "field-hint"} role={error ? "alert" : undefined}>
        {text}
      </p>
    ),
  };
}

function Field({ children, label, ...rest }: FieldProps & { children: (control: object) => ReactNode }) {
  const { control, note } = useField(rest);
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      {children(control)}
      {note}
    </div>
  );
}

export type TextFieldProps = FieldProps & Controlled<string> & Native<"input">;

export function TextField({ name, label, description, problem, onChange, ...input }: TextFieldProps) {
  const intl = useIntl();
  const missing =
    input.required && input.value.trim() === ""
      ? intl.formatMessage({ id: "ui.required", defaultMessage: "Fill this in." })
      : undefined;
  return (
    <Field name={name} label={label} description={description} problem={problem ?? missing}>
      {(control) => (
        <input
          autoComplete="off"
          className="input"
          {...input}
          {...control}
          onChange={(e) => onChange(e.target.value)}
        />
      )}
    </Field>
  );
}

export function PasswordField(props: TextFieldProps & { autoComplete: "current-password" | "new-password" }) {
  return <TextField type="password" {...props} />;
}

export function TextArea(props: FieldProps & Controlled<string> & Native<"textarea">) {
  const { name, label, description, problem, onChange, ...area } = props;
  return (
    <Field name={name} label={label} description={description} problem={problem}>
      {(control) => (
        <textarea rows={6} className="input" {...area} {...control} onChange={(e) => onChange(e.target.value)} />
      )}
    </Field>
  );
}

export function SelectField<Value extends string | number>(
  props: FieldProps & Controlled<Value> & { options: readonly { value: Value; label: string }[] },
) {
  const { value, onChange, options, ...field } = props;
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <Field {...field}>
      {(control) => (
        <select className="input" {...control} value={value} onChange={(e) => choose(e.target.selectedIndex)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
  disabled,
  ...rest
}: FieldProps & Controlled<boolean> & { disabled?: boolean }) {
  const { control, note } = useField(rest);
  return (
    <div className="field">
      <label className="checkbox">
        <input
          type="checkbox"
          {...control}
          disabled={disabled}
          checked={value}
          onChange={(e) => onChange(e.target.checked)}
        />
        <span>{label}</span>
      </label>
      {note}
    </div>
  );
}

/** Fields that belong together. A refusal that names the group shows under them all. */
export function FieldGroup({ label, children, ...rest }: FieldProps & { children: ReactNode }) {
  const { control, note } = useField(rest);
  return (
    <fieldset className="field" tabIndex={-1} {...control} aria-invalid={undefined}>
      <legend>{label}</legend>
      {children}
      {note}
    </fieldset>
  );
}

/** One of a few choices, each on a card with a line that explains it. */
export function ChoiceCards<Value extends string>(
  props: FieldProps & Controlled<Value> & { options: readonly { value: Value; label: string; description: string }[] },
) {
  const { value, onChange, options, ...field } = props;
  const id = useId();
  return (
    <FieldGroup {...field}>
      <div className="choices">
        {options.map((option, index) => (
          <div key={option.value}>
            <input
              type="radio"
              id={`${id}-${index}`}
              name={id}
              aria-describedby={`${id}-${index}-note`}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <label htmlFor={`${id}-${index}`}>{option.label}</label>
            <p id={`${id}-${index}-note`}>{option.description}</p>
          </div>
        ))}
      </div>
    </FieldGroup>
  );
}

interface SliderProps extends Controlled<number> {
  label: string;
  valueText: string;
  /** The slider runs over the whole numbers from 0 to this. */
  max: number;
  disabled?: boolean;
}

export function Slider({ label, valueText, onChange, ...input }: SliderProps) {
  const filled = { "--filled": `${input.max > 0 ? (100 * input.value) / input.max : 100}%` } as CSSProperties;
  return (
    <input
      type="range"
      className="slider"
      style={filled}
      aria-label={label}
      aria-valuetext={valueText}
      {...input}
      onChange={(e) => onChange(e.target.valueAsNumber)}
    />
  );
}
