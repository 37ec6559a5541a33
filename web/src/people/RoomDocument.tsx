import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { Loaded } from "./Loaded";

export function useTerms() {
  return useQuery({ queryKey: ["session", "terms"], queryFn: () => answer(api.GET("/api/terms")) });
}

/** The owner's plain text. Each line is a paragraph, or a heading if it starts with "# ". */
export function Prose({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="document">
      {text
        .split(/\s*\n\s*/)
        .map((line, index) =>
          line.startsWith("# ") ? <h2 key={index}>{line.slice(2)}</h2> : <p key={index}>{line}</p>,
        )}
      {children}
    </div>
  );
}

export function RoomDocument({ name }: { name: "terms" | "privacy" }) {
  return (
    <Loaded query={useTerms()}>
      {(terms) => (
        <Prose text={terms[name]}>
          {terms.at !== null && (
            <p className="small">
              <FormattedMessage
                id="terms.version"
                defaultMessage="Version {version}, of {at, date, long}."
                values={{ version: terms.version, at: terms.at }}
              />
            </p>
          )}
        </Prose>
      )}
    </Loaded>
  );
}
