import type { Permission } from "../generated/http";
import type { Role } from "../people/roles";

/** As much of JSON Schema and OpenAPI as the room's document uses. */
export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
}

type Content = Record<string, { schema: Schema }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  parameters?: { name: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
  "x-access": { permissions: Permission[]; roles: Role[] | null; tokens: "all" | "bots" | "none"; logged: boolean };
}

export interface ApiDocument {
  tags: { name: string }[];
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">>>;
  components: { schemas: Record<string, Schema> };
}

export function operationsOf({ paths }: ApiDocument): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}

const choices = (schema: Schema) => schema.oneOf ?? schema.anyOf;
const entries = ({ additionalProperties: it }: Schema) => (typeof it === "object" ? it : undefined);

/** The named types that a schema is made of, not counting their own fields. */
export function namesIn(schema: Schema): string[] {
  if (schema.$ref) return schema.$ref.split("/").slice(-1);
  return [...(choices(schema) ?? []), schema.items, entries(schema)].flatMap((inner) => (inner ? namesIn(inner) : []));
}

/** In the notation of TypeScript. */
export function typeOf(schema: Schema): string {
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  const [options, value] = [choices(schema), entries(schema)];
  if (schema.$ref) return namesIn(schema).join();
  if (values) return values.map((each) => JSON.stringify(each)).join(" | ");
  if (options) return options.map(typeOf).join(" | ");
  if (schema.items) return typeOf(schema.items).replace(/^.* \| .*$/, "($&)") + "[]";
  return value ? `Record<string, ${typeOf(value)}>` : [schema.type ?? "unknown"].flat().join(" | ");
}
