import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { Loaded } from "../people/Loaded";
import { useAction } from "../people/useAction";
import { SharedLink } from "../staff/SharedLink";
import { Button, Checkbox, Dialog } from "../ui";

interface Hand {
  hand: { game: string; number: number };
}

const LINKS = "/api/hands/{game}/{number}/links";

function ShareDialog({ hand, onClose }: Hand & { onClose: () => void }) {
  const params = { path: hand };
  const links = useQuery({ queryKey: ["hands", "links", hand], queryFn: () => answer(api.GET(LINKS, { params })) });
  const [chosen, choose] = useState<boolean>();
  const ownCards = chosen ?? links.data?.[0]?.own_cards ?? false;
  const share = useAction(async () => {
    await answer(api.POST(LINKS, { params, body: { own_cards: ownCards } }));
    await links.refetch();
  });
  const withdraw = useAction(async () => {
    await answer(api.DELETE(LINKS, { params }));
    await links.refetch();
  });
  const link = links.data?.find(({ own_cards }) => own_cards === ownCards);
  return (
    <Dialog title={<FormattedMessage id="history.shareTitle" defaultMessage="Share this hand" />} onClose={onClose}>
      <p className="soft">
        <FormattedMessage
          id="history.shareHint"
          defaultMessage="Any member of the room who has the link can replay the hand, with the cards that were shown at the table."
        />
      </p>
      <Checkbox
        name="own_cards"
        label={<FormattedMessage id="history.ownCards" defaultMessage="Show my cards from the start" />}
        value={ownCards}
        onChange={choose}
      />
      <Loaded query={links}>
        {(all) => (
          <>
            {link ? (
              <SharedLink link={link} />
            ) : (
              <Button variant="primary" size="large" isPending={share.isPending} onPress={() => share.mutate()}>
                <FormattedMessage id="history.makeLink" defaultMessage="Make a link" />
              </Button>
            )}
            {all.length > 0 && (
              <Button variant="quiet" isPending={withdraw.isPending} onPress={() => withdraw.mutate()}>
                <FormattedMessage id="history.withdraw" defaultMessage="Stop sharing this hand" />
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function ShareButton({ hand }: Hand) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="compact" onPress={() => setOpen(true)}>
        <FormattedMessage id="history.share" defaultMessage="Share" />
      </Button>
      {open && <ShareDialog hand={hand} onClose={() => setOpen(false)} />}
    </>
  );
}
