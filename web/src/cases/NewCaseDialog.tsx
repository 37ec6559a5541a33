import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Subject } from "../generated/http";
import { useOnce } from "../staff/useOnce";
import { Button, Dialog, FieldGroup, Form, SubmitButton, TextField } from "../ui";
import { ReasonField } from "./ReasonField";

const MOST_OFFERED = 6;

export function NewCaseDialog({ onClose }: { onClose: () => void }) {
  const intl = useIntl();
  const once = useOnce();
  const me = useMe();
  const [, go] = useLocation();
  const [chosen, setChosen] = useState<Subject[]>([]);
  const [search, setSearch] = useState("");
  const [text, setText] = useState("");
  const query = { search, page: 0 };
  const found = useQuery({
    queryKey: ["staff", "members", query],
    queryFn: () => answer(api.GET("/api/members", { params: { query } })),
    placeholderData: keepPreviousData,
  }).data;
  const players = chosen.map(({ id }) => id);
  const offered = found?.members.filter(({ id }) => id !== me.id && !players.includes(id)) ?? [];
  const open = () =>
    once(async (id) => go(`/staff/cases/${await answer(api.POST("/api/cases", { body: { id, players, text } }))}`));
  const nobody = intl.formatMessage({ id: "cases.nobody", defaultMessage: "Choose one player, or a pair." });
  const title = intl.formatMessage({ id: "cases.new", defaultMessage: "Open a case" });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={open}>
        <TextField
          name="search"
          type="search"
          maxLength={100}
          label={<FormattedMessage id="members.search" defaultMessage="Search by nickname" />}
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <FieldGroup
          name="players"
          label={<FormattedMessage id="cases.about" defaultMessage="About" />}
          description={nobody}
          problem={chosen.length === 0 ? nobody : undefined}
        >
          <div className="row">
            {[...chosen, ...(chosen.length < 2 ? offered.slice(0, MOST_OFFERED) : [])].map((it) => {
              const on = players.includes(it.id);
              return (
                <Button
                  key={it.id}
                  icon={on ? "check" : "plus"}
                  variant={on ? "primary" : "plain"}
                  aria-pressed={on}
                  onPress={() => setChosen(on ? chosen.filter(({ id }) => id !== it.id) : [...chosen, it])}
                >
                  {it.nickname}
                </Button>
              );
            })}
          </div>
        </FieldGroup>
        <ReasonField
          name="text"
          label={<FormattedMessage id="cases.why" defaultMessage="Why" />}
          value={text}
          onChange={setText}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
