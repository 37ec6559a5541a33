import { useState } from "react";
import { FormattedMessage } from "react-intl";
import type { Me } from "../generated/http";
import { Button } from "../ui";

/** A2: each of a member's devices says once that a one-time link opened their account. */
export function LinkNotice({ me: { id, link_used_at: at } }: { me: Me }) {
  const key = `link-seen:${id}`;
  const [seen, setSeen] = useState(() => Number(localStorage.getItem(key)));
  if (at === null || at <= seen) return null;

  function dismiss() {
    setSeen(Number(at));
    localStorage.setItem(key, String(at));
  }
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="link.used"
          defaultMessage="A one-time link opened your account on {at, date, medium} at {at, time, short}. If that was not you, change your password."
          values={{ at }}
        />
      </p>
      <Button size="compact" onPress={dismiss}>
        <FormattedMessage id="link.dismiss" defaultMessage="OK" />
      </Button>
    </div>
  );
}
