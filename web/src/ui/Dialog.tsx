import type { ReactNode } from "react";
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

/** Open for as long as it is rendered: centred on a desktop, a sheet from the bottom on a phone. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const intl = useIntl();
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? "modal wide" : "modal"}>
        <AriaDialog className="dialog stack">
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
