import { useId, useRef, useState } from "react";
import { defineMessages, useIntl } from "react-intl";
import { useTypedAmount } from "../../money/useTypedAmount";
import { Button, IconButton, Slider } from "../../ui";
import { useChips, useTable } from "../context";
import { usePreferences } from "../preferences";
import { fromBigBlinds, presetAmount, presetsOf, stepFrom, stops, toBigBlinds, type Sizing } from "./sizing";
import { useKeys } from "./useKeys";

const labels = defineMessages({
  times: { id: "size.times", defaultMessage: "2.5×" },
  half: { id: "size.half", defaultMessage: "½ pot" },
  threeQuarters: { id: "size.threeQuarters", defaultMessage: "¾ pot" },
  pot: { id: "size.pot", defaultMessage: "Pot" },
  most: { id: "size.allIn", defaultMessage: "All-in" },
});

const HUNDREDTHS = { decimals: 2 };
/** A trackpad sends many small wheel events where a mouse sends one. */
const WHEEL_NOTCH = 40;

interface SizerProps {
  sizing: Sizing;
  /** Null while the typed text is not a legal size. */
  amount: number | null;
  onChange: (amount: number | null) => void;
  onEnter: () => void;
}

function TypedSize({ sizing, amount, onChange, onEnter }: SizerProps) {
  const intl = useIntl();
  const noteId = useId();
  const input = useRef<HTMLInputElement>(null);
  const { currency } = useTable();
  const { bigBlinds } = usePreferences();
  const shown = (chips: number) => (bigBlinds ? toBigBlinds(sizing, chips) : chips);
  // Big blinds do not convert exactly, so what was typed is kept for as long as it means this amount.
  const [entry, setEntry] = useState<{ value: number | null; amount: number | null }>();
  const fromOutside = amount === null ? null : shown(amount);
  const typed = useTypedAmount(
    bigBlinds ? HUNDREDTHS : currency,
    entry?.amount === amount ? entry.value : fromOutside,
    (value) => {
      const meant = bigBlinds && value !== null ? fromBigBlinds(sizing, value) : value;
      setEntry({ value, amount: meant });
      onChange(meant);
    },
    { min: shown(sizing.least), max: shown(sizing.most) },
  );
  useKeys({ a: () => input.current?.focus() });
  return (
    <>
      <input
        ref={input}
        className="input figure"
        inputMode="decimal"
        autoComplete="off"
        aria-label={intl.formatMessage(
          { id: "size.amount", defaultMessage: "{bigBlinds, select, true {Amount in big blinds} other {Amount}}" },
          { bigBlinds: String(bigBlinds) },
        )}
        aria-invalid={typed.problem !== undefined}
        aria-describedby={noteId}
        value={typed.text}
        onChange={(event) => typed.type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onKeyDown={(event) => {
          if (event.key === "Enter") onEnter();
          if (event.key === "Escape") event.currentTarget.blur();
        }}
      />
      <p id={noteId} className="size-problem" role="status">
        {typed.problem}
      </p>
    </>
  );
}

export function Sizer(props: SizerProps) {
  const { sizing, amount, onChange } = props;
  const intl = useIntl();
  const chips = useChips();
  const wheel = useRef(0);
  const all = stops(sizing);
  const presets = presetsOf(sizing);
  const present = amount ?? sizing.least;
  const step = (direction: 1 | -1) => onChange(stepFrom(sizing, present, direction));
  useKeys({
    arrowup: () => step(1),
    arrowdown: () => step(-1),
    ...Object.fromEntries(presets.map((preset, index) => [index + 1, () => onChange(presetAmount(sizing, preset))])),
  });

  function turnWheel(distance: number) {
    wheel.current += distance;
    if (Math.abs(wheel.current) < WHEEL_NOTCH) return;
    step(wheel.current < 0 ? 1 : -1);
    wheel.current = 0;
  }

  return (
    <div className="sizer" onWheel={(event) => turnWheel(event.deltaY)}>
      <div className="presets">
        {presets.map((preset) => (
          <Button key={preset} size="compact" onPress={() => onChange(presetAmount(sizing, preset))}>
            {intl.formatMessage(labels[preset])}
          </Button>
        ))}
      </div>
      <div className="size-row">
        <IconButton
          icon="minus"
          size="compact"
          label={intl.formatMessage({ id: "size.less", defaultMessage: "Less" })}
          onPress={() => step(-1)}
        />
        <Slider
          label={intl.formatMessage({ id: "size.slider", defaultMessage: "Size" })}
          valueText={chips(present)}
          max={all.length - 1}
          value={all.findLastIndex((stop) => stop <= present)}
          onChange={(index) => onChange(all[index] ?? sizing.most)}
        />
        <IconButton
          icon="plus"
          size="compact"
          label={intl.formatMessage({ id: "size.more", defaultMessage: "More" })}
          onPress={() => step(1)}
        />
        <TypedSize {...props} />
      </div>
    </div>
  );
}
