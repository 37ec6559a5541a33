import { Suspense, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { Link } from "wouter";
import { useSession } from "../api/session";
import { HANDS_PATH } from "../history/paths";
import { LinkButton, Loading } from "../ui";
import mark from "../ui/mark.svg";
import { RoomLinks } from "./RoomLinks";
import "./shell.css";

export function Shell({ children }: { children: ReactNode }) {
  const { room_name, me } = useSession();
  return (
    <div className="shell">
      <header className="shell-header">
        <Link href="/" className="brand">
          <img src={mark} alt="" width={32} height={32} />
          <span>{room_name}</span>
        </Link>
        {me && (
          <nav>
            {me.permissions.some((may) => may === "deal" || may === "move-chips") && (
              <LinkButton href="/floor" variant="quiet">
                <FormattedMessage id="shell.floor" defaultMessage="Floor" />
              </LinkButton>
            )}
            {me.permissions.some((may) => may !== "deal") && (
              <LinkButton href="/staff" variant="quiet">
                <FormattedMessage id="shell.staff" defaultMessage="Manage" />
              </LinkButton>
            )}
            <LinkButton href={HANDS_PATH} variant="quiet" icon="cards" className="shell-hands">
              <span>
                <FormattedMessage id="history.hands" defaultMessage="Hands" />
              </span>
            </LinkButton>
            <LinkButton href="/account" variant="quiet" icon="person">
              <span>{me.nickname}</span>
            </LinkButton>
          </nav>
        )}
      </header>
      <Suspense fallback={<Loading />}>{children}</Suspense>
      <footer className="shell-footer">
        <RoomLinks />
      </footer>
    </div>
  );
}
