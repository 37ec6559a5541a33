import { FormattedMessage } from "react-intl";
import { Loaded } from "../people/Loaded";
import { EmptyState } from "../ui";
import { useDesk, waitingAt } from "./desk";
import { RequestList } from "./RequestList";
import { StaffPage } from "./StaffPage";

export default function Requests() {
  return (
    <StaffPage>
      <Loaded query={useDesk()}>
        {(desk) =>
          waitingAt(desk).length > 0 ? (
            <RequestList desk={desk} />
          ) : (
            <EmptyState title={<FormattedMessage id="requests.none" defaultMessage="Nobody is waiting" />}>
              <FormattedMessage
                id="requests.noneHint"
                defaultMessage="When someone asks for chips or asks to join, you will be told on any screen."
              />
            </EmptyState>
          )
        }
      </Loaded>
    </StaffPage>
  );
}
