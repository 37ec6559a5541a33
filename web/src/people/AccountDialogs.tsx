import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession, useMe } from "../api/session";
import { Button, Dialog, Form, PasswordField, SubmitButton, toast } from "../ui";
import { NewPasswordField, NicknameField } from "./fields";
import { useLogOut } from "./useLogOut";

interface Closes {
  onClose: () => void;
}

export function NicknameDialog({ onClose }: Closes) {
  const [nickname, setNickname] = useState(useMe().nickname);
  async function save() {
    await answer(api.PUT("/api/me/nickname", { body: { nickname } }));
    await refreshSession();
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="account.rename" defaultMessage="Change nickname" />} onClose={onClose}>
      <Form onSubmit={save}>
        <NicknameField
          description={
            <FormattedMessage id="account.renameHint" defaultMessage="A player can change it once in six months." />
          }
          value={nickname}
          onChange={setNickname}
          autoFocus
        />
        <SubmitButton>
          <FormattedMessage id="people.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function PasswordDialog({ onClose }: Closes) {
  const intl = useIntl();
  const me = useMe();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  async function save() {
    await answer(api.PUT("/api/me/password", { body: { current, password } }));
    toast(intl.formatMessage({ id: "account.passwordSaved", defaultMessage: "Password saved." }));
    onClose();
    await refreshSession();
  }
  return (
    <Dialog title={<FormattedMessage id="account.passwordTitle" defaultMessage="Your password" />} onClose={onClose}>
      <Form onSubmit={save}>
        {/* Password managers file the password under this name. */}
        <input hidden readOnly autoComplete="username" value={me.nickname} />
        {me.has_password && (
          <PasswordField
            name="current"
            label={<FormattedMessage id="account.currentPassword" defaultMessage="Current password" />}
            autoComplete="current-password"
            required
            value={current}
            onChange={setCurrent}
            autoFocus
          />
        )}
        <NewPasswordField value={password} onChange={setPassword} autoFocus={!me.has_password} />
        <p className="soft small">
          <FormattedMessage id="account.signsOut" defaultMessage="Your other devices will be signed out." />
        </p>
        <SubmitButton>
          <FormattedMessage id="people.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function GuestLogOutDialog({ onClose, onAddPassword }: Closes & { onAddPassword: () => void }) {
  const logOut = useLogOut();
  return (
    <Dialog
      title={<FormattedMessage id="account.noPassword" defaultMessage="You have no password" />}
      onClose={onClose}
    >
      <p className="soft">
        <FormattedMessage
          id="account.logOutWarning"
          defaultMessage="If you log out now, only a sign-in link from the host will get you back to your chips."
        />
      </p>
      <Button variant="primary" size="large" onPress={onAddPassword}>
        <FormattedMessage id="account.addPassword" defaultMessage="Add a password" />
      </Button>
      <Button variant="danger" onPress={() => logOut.mutate()}>
        <FormattedMessage id="account.logOutAnyway" defaultMessage="Log out anyway" />
      </Button>
    </Dialog>
  );
}
