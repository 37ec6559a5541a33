import { useEffect, useState, type ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useIntl } from "react-intl";
import { IconButton } from "./Button";

interface DialogProps {
  title: ReactNode;
  /** Room for two columns on a desktop. */
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** When what had the focus goes away, the top dialog takes it, or keys would reach the table behind. */
function keepFocus(dialog: HTMLElement) {
  const reclaim = () => {
    const onTop = [...document.querySelectorAll(".dialog")].at(-1) === dialog;
    if (onTop && document.activeElement === document.body) dialog.focus({ preventScroll: true });
  };
  // A frame later, so that a dialog that closes can first hand the focus back to its opener.
  const observer = new MutationObserver(() => requestAnimationFrame(reclaim));
  observer.observe(dialog, { childList: true, subtree: true });
  observer.observe(document.body, { childList: true });
  return () => observer.disconnect();
}

/** Open for as long as it is rendered: centred on a desktop, a sheet from the bottom on a phone. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const intl = useIntl();
  const [dialog, setDialog] = useState<HTMLElement | null>(null);
  useEffect(() => (dialog ? keepFocus(dialog) : undefined), [dialog]);
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? "modal wide" : "modal"}>
        <AriaDialog ref={setDialog} className="dialog stack">
          <header>
            <Heading slot="title">{title}</Heading>
            <IconButton
              icon="close"
              label={intl.formatMessage({ id: "ui.close", defaultMessage: "Close" })}
              onPress={onClose}
            />
          </header>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
