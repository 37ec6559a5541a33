import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import type { IssueLink, MemberRow } from "../generated/http";
import { useAction } from "../people/useAction";
import { Button, Dialog } from "../ui";
import { change } from "./desk";
import { SharedLink } from "./SharedLink";

export function OneTimeLinkDialog({ member, onClose }: { member: MemberRow; onClose: () => void }) {
  const issue = useAction((body: IssueLink) =>
    change(answer(api.POST("/api/members/{player}/links", { params: { path: { player: member.id } }, body }))),
  );
  return (
    <Dialog title={<FormattedMessage id="member.link" defaultMessage="One-time link" />} onClose={onClose}>
      <p className="soft small">
        <FormattedMessage
          id="link.warning"
          defaultMessage="Whoever opens it becomes {nickname}, so give it to nobody else. It works once, within 24 hours, and its use is shown to them."
          values={{ nickname: <strong>{member.nickname}</strong> }}
        />
      </p>
      {issue.data ? (
        <SharedLink link={issue.data} />
      ) : (
        <>
          <Button
            variant="primary"
            size="large"
            isPending={issue.isPending}
            onPress={() => issue.mutate({ purpose: "sign-in" })}
          >
            <FormattedMessage id="link.signIn" defaultMessage="Sign in on a new device" />
          </Button>
          <Button size="large" isPending={issue.isPending} onPress={() => issue.mutate({ purpose: "password" })}>
            <FormattedMessage id="link.password" defaultMessage="Set a new password" />
          </Button>
        </>
      )}
    </Dialog>
  );
}
