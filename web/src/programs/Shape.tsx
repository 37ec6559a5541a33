import { useState, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { Icon } from "../ui";
import { namesIn, typeOf, type Schema } from "./document";

export type Schemas = Record<string, Schema>;

/** Its content is drawn only once it is opened, as types lead to types. */
export function Fold({ title, children }: { title: ReactNode; children: () => ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="api-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        {title}
      </summary>
      {open && <div className="api-folded">{children()}</div>}
    </details>
  );
}

/** A body or a reply. One named type is shown by its fields at once. */
export function Shape({ schema, schemas }: { schema: Schema; schemas: Schemas }) {
  const shown = (schema.$ref && schemas[typeOf(schema)]) || schema;
  if (!shown.properties) return <Kind schema={shown} schemas={schemas} />;
  return (
    <dl className="api-fields">
      {Object.entries(shown.properties).map(([name, field]) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
          </dt>
          <dd>
            <Kind schema={field} schemas={schemas} optional={!shown.required?.includes(name) && name !== "type"} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Kind({ schema, schemas, optional }: { schema: Schema; schemas: Schemas; optional?: boolean }) {
  const names = namesIn(schema);
  return (
    <>
      <p>
        {names.length < 4 && <code className="soft">{typeOf(schema)}</code>}
        {optional && (
          <span className="soft">
            <FormattedMessage
              id="reference.optional"
              defaultMessage=" · {given, select, true {default {value}} other {optional}}"
              values={{ given: String("default" in schema), value: JSON.stringify(schema.default) }}
            />
          </span>
        )}
      </p>
      {schema.description && <p>{schema.description}</p>}
      {names.map((name) => (
        <Fold key={name} title={<code>{name}</code>}>
          {() => <Shape schema={schemas[name] ?? {}} schemas={schemas} />}
        </Fold>
      ))}
    </>
  );
}
