import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { PasswordField, TextField } from "../ui";

interface Props {
  value: string;
  onChange: (value: string) => void;
  description?: ReactNode;
  autoFocus?: boolean;
}

export function NicknameField(props: Props & { autoComplete?: "username" | "off"; disabled?: boolean }) {
  return (
    <TextField
      name="nickname"
      label={<FormattedMessage id="people.nickname" defaultMessage="Nickname" />}
      autoComplete="username"
      autoCorrect="off"
      spellCheck={false}
      required
      {...props}
    />
  );
}

export function NewPasswordField(props: Props & { label?: ReactNode }) {
  return (
    <PasswordField
      name="password"
      label={<FormattedMessage id="people.newPassword" defaultMessage="New password" />}
      description={<FormattedMessage id="people.passwordHint" defaultMessage="At least 8 characters." />}
      autoComplete="new-password"
      required
      {...props}
    />
  );
}
