import { Suspense, type ReactNode } from "react";
import { Link } from "wouter";
import { Loading } from "../ui";
import mark from "../ui/mark.svg";
import { RoomLinks } from "./RoomLinks";
import "./shell.css";

export function Shell({ children }: { children: ReactNode }) {
  return (
    <div className="shell">
      <header className="shell-header">
        <Link href="/" className="brand">
          <img src={mark} alt="" width={32} height={32} />
        </Link>
      </header>
      <Suspense fallback={<Loading />}>{children}</Suspense>
      <footer className="shell-footer">
        <RoomLinks />
      </footer>
    </div>
  );
}
