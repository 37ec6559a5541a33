import type { ReactNode } from "react";
import type { Tournament } from "../details";
import "./formats.css";

export interface NoteProps {
  tournament: Tournament;
}

/** What one format adds to a tournament. */
export function Note({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <section className="format-note">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
