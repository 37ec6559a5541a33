import type { MessageDescriptor } from "react-intl";

/** The room said no, over HTTP or the socket. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly params: Record<string, unknown> = {},
    readonly field: string | null = null,
  ) {
    super(code);
  }
}

/**
 * Sentences by refusal code, with the refusal's parameters as placeholders: `{most}` for a count, and `{most_amount}` for
 * the same parameter as an amount of the currency at hand.
 */
export type Catalogue = Record<string, MessageDescriptor>;
