import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import { useMe } from "../../api/session";
import type { SharedWallLink, WallLink } from "../../generated/http";
import { useAction } from "../../people/useAction";
import { addRefusals } from "../../refusals/useRefusalText";
import { change } from "../../staff/desk";
import { SharedLink } from "../../staff/SharedLink";
import { Button, Dialog, Form, SubmitButton, TextField } from "../../ui";
import "../../people/people.css";

addRefusals(
  defineMessages({
    "too-many-wall-links": {
      id: "refusal.tooManyWallLinks",
      defaultMessage: "There are {most} links already. Revoke one that no screen uses.",
    },
  }),
);

function LinkRow({ link: { id, name, author, at } }: { link: WallLink }) {
  const intl = useIntl();
  const revoke = useAction(() => change(answer(api.DELETE("/api/wall-links/{id}", { params: { path: { id } } }))));
  const screen = name || intl.formatMessage({ id: "wall.title", defaultMessage: "Wall screen" });
  return (
    <li className="entry">
      <div>
        <strong>{screen}</strong>
        <p className="soft small">
          <FormattedMessage
            id="wallLinks.made"
            defaultMessage="{author}, {at, date, medium}, {at, time, short}"
            values={{ author, at }}
          />
        </p>
      </div>
      <Button
        variant="danger"
        aria-label={intl.formatMessage({ id: "wallLinks.revokeOne", defaultMessage: "Revoke: {screen}" }, { screen })}
        isPending={revoke.isPending}
        onPress={() => revoke.mutate()}
      >
        <FormattedMessage id="wallLinks.revoke" defaultMessage="Revoke" />
      </Button>
    </li>
  );
}

function WallLinksDialog({ tournament, onClose }: { tournament?: string; onClose: () => void }) {
  const [name, setName] = useState("");
  const [made, setMade] = useState<SharedWallLink>();
  const links = useQuery({ queryKey: ["staff", "wall-links"], queryFn: () => answer(api.GET("/api/wall-links")) }).data;
  async function make() {
    setMade(await change(answer(api.POST("/api/wall-links", { body: { name, tournament } }))));
  }
  return (
    <Dialog title={<FormattedMessage id="wallLinks.title" defaultMessage="Wall screens" />} onClose={onClose}>
      <p className="soft small">
        <FormattedMessage
          id="wallLinks.about"
          defaultMessage="A link shows the lists, the jackpot and the tournament clocks with no login, and can change nothing. You see it only once, but it works until you revoke it."
        />
      </p>
      {made && links?.some(({ id }) => id === made.id) ? (
        <SharedLink link={made} />
      ) : (
        <Form onSubmit={make}>
          <TextField
            name="name"
            label={<FormattedMessage id="wallLinks.name" defaultMessage="Where is the screen? (optional)" />}
            value={name}
            onChange={setName}
          />
          <SubmitButton>
            <FormattedMessage id="wallLinks.make" defaultMessage="Make a link" />
          </SubmitButton>
        </Form>
      )}
      {links && links.length > 0 && (
        <ul className="rows">
          {links.map((link) => (
            <LinkRow key={link.id} link={link} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

/** Shows nothing to those who may not make links. With a tournament's id, a new link opens on its clock. */
export function WallLinksButton({ tournament }: { tournament?: string }) {
  const [open, setOpen] = useState(false);
  if (!useMe().permissions.includes("run-tables")) return null;
  return (
    <>
      <Button onPress={() => setOpen(true)}>
        <FormattedMessage id="wallLinks.title" defaultMessage="Wall screens" />
      </Button>
      {open && <WallLinksDialog tournament={tournament} onClose={() => setOpen(false)} />}
    </>
  );
}
