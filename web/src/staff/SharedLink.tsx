import { useRef, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useSession } from "../api/session";
import { Banner, TextField } from "../ui";
import { CopyButton } from "./CopyButton";
import "./staff.css";

export function SharedLink({ link: { url, qr } }: { link: { url: string; qr?: string } }) {
  const intl = useIntl();
  const { loopback_only: loopbackOnly } = useSession();
  return (
    <>
      {loopbackOnly && <LoopbackWarning />}
      {qr && (
        <img
          className="qr"
          src={qr}
          alt={intl.formatMessage({ id: "link.qr", defaultMessage: "QR code of the link" })}
        />
      )}
      <Copyable
        text={url}
        name="url"
        label={<FormattedMessage id="link.label" defaultMessage="Link" />}
        action={<FormattedMessage id="link.copy" defaultMessage="Copy link" />}
      />
    </>
  );
}

export function Copyable({
  text,
  name,
  label,
  action,
}: {
  text: string;
  name: string;
  label: ReactNode;
  action: ReactNode;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <TextField
        ref={input}
        name={name}
        label={label}
        readOnly
        value={text}
        onChange={() => undefined}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton field={input} text={text}>
        {action}
      </CopyButton>
    </>
  );
}

const code = (text: ReactNode) => <code className="option">{text}</code>;

function LoopbackWarning() {
  return (
    <Banner tone="accent">
      <strong>
        <FormattedMessage id="link.loopback" defaultMessage="This link works only on this computer." />
      </strong>
      <p>
        <FormattedMessage
          id="link.loopbackHint"
          defaultMessage="For friends on your Wi-Fi, stop the room and start it again with <code>--lan</code>. For friends elsewhere, use a tunnel and <code>--public-url</code>. Tables and chips are kept."
          values={{ code }}
        />
      </p>
    </Banner>
  );
}
