import { lazy, Suspense, useState, type ComponentProps } from "react";
import { useIntl } from "react-intl";
import { Button } from "../ui";
import { standingOf, standings } from "./words";
import "./proof.css";

const Explanation = lazy(() => import("./Explanation").then(({ Explanation }) => ({ default: Explanation })));

const ICONS = { waiting: "shield", checked: "shieldCheck", noted: "shield", failed: "shieldAlert" } as const;

type MarkProps = Omit<ComponentProps<typeof Explanation>, "onClose"> & {
  /** In place of the icon alone. */
  label?: string;
};

/** How a deal's check came out. It opens the explanation. */
export function Mark({ label, ...shown }: MarkProps) {
  const intl = useIntl();
  const [open, setOpen] = useState(false);
  const standing = standingOf(shown.verdict);
  return (
    <>
      <Button
        variant={label ? "plain" : "quiet"}
        size={label ? "compact" : "regular"}
        icon={ICONS[standing]}
        className={`proof-${standing} ${label ? "" : "icon-only deal-mark"}`}
        aria-label={label ?? intl.formatMessage(standings[standing])}
        onPress={() => setOpen(true)}
      >
        {label}
      </Button>
      <Suspense>{open && <Explanation {...shown} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
