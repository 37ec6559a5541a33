const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: [\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*/g;

/** What `<bdi>` does, for plain text: an Arabic or Hebrew name would otherwise pull the figure after it to its left. */
export function isolated(text: string): string {
  return text.replace(RIGHT_TO_LEFT, "\u2068$&\u2069");
}
