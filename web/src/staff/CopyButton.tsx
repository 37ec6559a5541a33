import { useState, type ReactNode, type RefObject } from "react";
import { FormattedMessage } from "react-intl";
import { Button } from "../ui";

interface CopyButtonProps {
  /** Where `text` is shown. */
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  text: string;
  children: ReactNode;
}

export function CopyButton({ field, text, children }: CopyButtonProps) {
  const [copied, setCopied] = useState<string>();
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    // The clipboard API that replaces this is withheld on plain http.
    if (document.execCommand("copy")) setCopied(text);
  }
  return (
    <Button variant="primary" size="large" icon={copied === text ? "check" : "copy"} onPress={copy}>
      <span aria-live="polite">
        {copied === text ? <FormattedMessage id="link.copied" defaultMessage="Copied" /> : children}
      </span>
    </Button>
  );
}
