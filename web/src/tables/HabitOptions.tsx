import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { Button, Checkbox, Disclosure } from "../ui";
import { setHabit, useHabits } from "./habits";
import { KeyList } from "./KeyList";
import { addTable } from "./panes";

function NotifyOption() {
  const { notify } = useHabits();
  const [permission, setPermission] = useState(Notification.permission);
  async function choose(on: boolean) {
    setHabit({ notify: on });
    if (on) setPermission(await Notification.requestPermission());
  }
  return (
    <Checkbox
      name="notify"
      label={<FormattedMessage id="habit.notify" defaultMessage="Notify me when I am in another window" />}
      description={
        permission === "denied" && (
          <FormattedMessage id="habit.blocked" defaultMessage="Your browser blocks notifications from this room." />
        )
      }
      value={notify && permission === "granted"}
      disabled={permission === "denied"}
      onChange={(on) => void choose(on)}
    />
  );
}

/** The part of a table's menu that is about the whole page. */
export function HabitOptions() {
  const { follow } = useHabits();
  return (
    <>
      <Checkbox
        name="follow"
        label={<FormattedMessage id="habit.follow" defaultMessage="Bring up the table that needs me" />}
        value={follow}
        onChange={(on) => setHabit({ follow: on })}
      />
      {isSecureContext && "Notification" in window && <NotifyOption />}
      <Disclosure title={<FormattedMessage id="menu.keyList" defaultMessage="The keys" />}>
        <KeyList />
      </Disclosure>
      <Button icon="plus" onPress={addTable}>
        <FormattedMessage id="habit.add" defaultMessage="Add another table" />
      </Button>
    </>
  );
}
