import { useState } from "react";
import { FormattedMessage } from "react-intl";
import type { Me } from "../generated/http";
import { Button } from "../ui";

const keyOf = (me: Me) => `link-seen:${me.id}`;

export function markLinkSeen(me: Me): void {
  localStorage.setItem(keyOf(me), String(me.link_used_at));
}

/** A2: each of a member's other devices says once that a one-time link opened their account. */
export function LinkNotice({ me }: { me: Me }) {
  const at = me.link_used_at;
  const [dismissed, setDismissed] = useState<number>();
  if (at === null || at === dismissed || localStorage.getItem(keyOf(me)) === String(at)) return null;

  const dismiss = () => {
    setDismissed(at);
    markLinkSeen(me);
  };
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="link.used"
          defaultMessage="A one-time link opened your account on {at, date, medium}. Not you? Set a new password."
          values={{ at }}
        />
      </p>
      <Button size="compact" onPress={dismiss}>
        <FormattedMessage id="link.dismiss" defaultMessage="OK" />
      </Button>
    </div>
  );
}
