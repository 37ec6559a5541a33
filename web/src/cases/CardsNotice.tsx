import { useState } from "react";
import { FormattedMessage } from "react-intl";
import type { Me } from "../generated/http";
import { Button } from "../ui";

/** I5: each of a member's devices says once that staff who played against them have seen their cards. */
export default function CardsNotice({ me: { id, cards_seen_at: at } }: { me: Me }) {
  const key = `cards-seen:${id}`;
  const [seen, setSeen] = useState(() => localStorage.getItem(key));
  if (seen === String(at)) return null;
  function dismiss() {
    localStorage.setItem(key, String(at));
    setSeen(String(at));
  }
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="cardsNotice.text"
          defaultMessage="Staff who played in one of your hands have looked at its cards. Your account’s log says who, and which hand."
        />
      </p>
      <Button size="compact" onPress={dismiss}>
        <FormattedMessage id="link.dismiss" defaultMessage="OK" />
      </Button>
    </div>
  );
}
