import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { Loaded } from "../people/Loaded";
import { roleNames } from "../people/roles";
import { EmptyState, Page, TextField } from "../ui";
import { operationsOf, type ApiDocument, type Operation, type Schema } from "./document";
import { Fold, Shape, type Schemas } from "./Shape";
import "./programs.css";

const code = (text: ReactNode) => <code>{text}</code>;

export default function Reference() {
  const intl = useIntl();
  const document = useQuery({
    queryKey: ["openapi"],
    queryFn: async () => (await answer(api.GET("/api/openapi.json"))) as unknown as ApiDocument,
    staleTime: "static",
  });
  return (
    <Page
      title={intl.formatMessage({ id: "reference.title", defaultMessage: "API reference" })}
      description={
        <FormattedMessage
          id="reference.about"
          defaultMessage="Make a token under Manage, and send it as <code>Authorization: Bearer TOKEN</code>. Amounts are whole numbers of a currency’s smallest unit, so 1.00 chip is 100. Times are milliseconds since 1970."
          values={{ code }}
        />
      }
      actions={
        <a className="button plain regular" href="/api/openapi.json" download>
          <FormattedMessage id="reference.download" defaultMessage="Download OpenAPI" />
        </a>
      }
    >
      <Loaded query={document}>{(loaded) => <Operations document={loaded} />}</Loaded>
    </Page>
  );
}

function Operations({ document }: { document: ApiDocument }) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = operationsOf(document).filter((it) => {
    const text = [it.method, it.path, it.summary, ...it.tags, ...it["x-access"].permissions].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      <TextField
        name="search"
        type="search"
        label={<FormattedMessage id="reference.search" defaultMessage="Search by path, summary or scope" />}
        value={search}
        onChange={setSearch}
      />
      {found.length === 0 && (
        <EmptyState title={<FormattedMessage id="reference.none" defaultMessage="No operation matches" />}>
          <FormattedMessage id="staffLog.fewerWords" defaultMessage="Try fewer words." />
        </EmptyState>
      )}
      {document.tags.map(({ name }) => {
        const listed = found.filter(({ tags }) => tags.includes(name));
        return (
          listed.length > 0 && (
            <section key={name} className="stack">
              <h2>{name}</h2>
              <ul className="rows api-operations">
                {listed.map((operation) => (
                  <li key={operation.operationId}>
                    <Fold title={<Heading operation={operation} />}>
                      {() => <Particulars operation={operation} schemas={document.components.schemas} />}
                    </Fold>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}

function Heading({ operation: { method, path, summary } }: { operation: Operation }) {
  return (
    <span className="api-heading">
      <code>
        <b className={method === "GET" ? "reads" : "changes"}>{method}</b> {path}
      </code>
      <span className="soft small">{summary}</span>
    </span>
  );
}

function Access({ access: { roles, permissions, tokens, logged } }: { access: Operation["x-access"] }) {
  const intl = useIntl();
  const either = (words: ReactNode[]) => intl.formatList(words, { type: "disjunction" });
  if (!roles) return <FormattedMessage id="reference.open" defaultMessage="Needs no login." />;
  return (
    <FormattedMessage
      id="reference.access"
      defaultMessage="{staff, select, true {{roles}, with the permission {permissions}.} other {Any member.}} {tokens, select, none {Not by token.} bots {Of tokens, only a bot’s.} other {{staff, select, true {A token needs it as a scope.} other {Any token.}}}}{logged, select, true { It goes in the staff log.} other {}}"
      values={{
        staff: String(permissions.length > 0),
        roles: either(roles.map((role) => intl.formatMessage(roleNames[role]))),
        permissions: either(permissions.map((it) => <code key={it}>{it}</code>)),
        tokens,
        logged: String(logged),
      }}
    />
  );
}

function Particulars({ operation, schemas }: { operation: Operation; schemas: Schemas }) {
  const { description, parameters = [], requestBody, responses } = operation;
  const asked: Schema = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  const body = requestBody?.content["application/json"]?.schema;
  const [status, success] = Object.entries(responses).find(([code]) => code !== "default") ?? [];
  const [media, reply] = status === "204" ? [] : (Object.entries(success?.content ?? {})[0] ?? []);
  return (
    <>
      <p>
        <Access access={operation["x-access"]} />
      </p>
      {description && <p className="soft">{description}</p>}
      {parameters.length > 0 && (
        <>
          <h3>
            <FormattedMessage id="reference.parameters" defaultMessage="Parameters" />
          </h3>
          <Shape schema={asked} schemas={schemas} />
        </>
      )}
      {body && (
        <>
          <h3>
            <FormattedMessage id="reference.body" defaultMessage="Body" />
          </h3>
          <Shape schema={body} schemas={schemas} />
        </>
      )}
      <h3>
        <FormattedMessage
          id="reference.reply"
          defaultMessage="Reply: {status}, {media, select, none {with no body} other {{media}}}"
          values={{ status, media: media ?? "none" }}
        />
      </h3>
      {reply && media === "application/json" && <Shape schema={reply.schema} schemas={schemas} />}
    </>
  );
}
