import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useIntl } from "react-intl";
import { IconButton } from "./Button";

/** Open for as long as it is rendered: centred on a desktop, a sheet from the bottom on a phone. */
export function Dialog({ title, onClose, children }: { title: ReactNode; onClose: () => void; children: ReactNode }) {
  const intl = useIntl();
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="modal">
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
