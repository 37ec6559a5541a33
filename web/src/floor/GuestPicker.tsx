import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import type { Guest } from "../generated/http";
import { useRefusalText } from "../refusals/useRefusalText";
import { Banner, Button, TextField } from "../ui";
import { useDuties } from "./duties";
import "./guests.css";

interface GuestPickerProps {
  label?: ReactNode;
  /** On offer until something is typed, such as a waiting list. */
  suggested?: Guest[];
  /** Whether a name that the room does not know may become a walk-in. */
  walkIns?: boolean;
  /** If it returns a promise that is refused, the refusal shows under the names. */
  onPick: (guest: Guest) => unknown;
}

/** Finds a member by a part of their name, or makes a walk-in of it. It may stand inside a `Form`. */
export function GuestPicker({ label, suggested = [], walkIns = true, onPick }: GuestPickerProps) {
  const [typed, setTyped] = useState("");
  const search = typed.trim().replace(/\s+/g, " ");
  const find = () => answer(api.GET("/api/floor/guests", { params: { query: { search } } }));
  const found = useQuery({ queryKey: ["floor", "guests", search], queryFn: find, placeholderData: keepPreviousData });
  const named = (guests: Guest[]) => guests.find(({ nickname }) => nickname?.toLowerCase() === search.toLowerCase());
  const pick = useMutation({
    // With no guest it goes by the name, and asks afresh: typing may have outrun the search.
    async mutationFn(guest?: Guest) {
      guest ??= named(await find()) ?? (await answer(api.POST("/api/floor/guests", { body: { name: search } })));
      await onPick(guest);
    },
    onSuccess: () => setTyped(""),
  });
  const refusalText = useRefusalText();
  const guests = search === "" && suggested.length > 0 ? suggested : (found.data ?? []);
  const mayAdd = useDuties().cage && walkIns && search !== "" && !named(guests);
  const error = pick.error ?? found.error;

  function enter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (pick.isPending || found.isPlaceholderData || search === "") return;
    const only = named(guests) ?? (guests.length === 1 ? guests[0] : undefined);
    if (only || (mayAdd && guests.length === 0)) pick.mutate(only);
  }

  return (
    <div className="stack">
      <TextField
        name="guest"
        label={label ?? <FormattedMessage id="floor.guest.name" defaultMessage="Name" />}
        autoFocus
        maxLength={100}
        value={typed}
        onKeyDown={enter}
        onChange={(text) => {
          setTyped(text);
          pick.reset();
        }}
      />
      <div className="guest-choices">
        {mayAdd && (
          <Button variant="primary" icon="plus" isPending={pick.isPending} onPress={() => pick.mutate(undefined)}>
            <span>
              <FormattedMessage id="floor.guest.walkIn" defaultMessage="New walk-in: {search}" values={{ search }} />
            </span>
          </Button>
        )}
        {guests.map((guest) => (
          <Button key={guest.player} isPending={pick.isPending} onPress={() => pick.mutate(guest)}>
            <bdi>{guest.nickname}</bdi>
          </Button>
        ))}
        {guests.length === 0 && !mayAdd && found.data && (
          <p className="soft small">
            <FormattedMessage id="floor.guest.nobody" defaultMessage="Nobody has that name." />
          </p>
        )}
      </div>
      {error && <Banner tone="bad">{refusalText(error)}</Banner>}
    </div>
  );
}
