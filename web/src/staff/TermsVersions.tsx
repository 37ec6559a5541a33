import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedDate, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { Loaded } from "../people/Loaded";
import { Prose } from "../people/RoomDocument";
import { Pager } from "../tournament/Pager";
import { Badge, Button, Dialog, Tabs } from "../ui";

export function TermsVersions() {
  const versions = useQuery({ queryKey: ["staff", "terms"], queryFn: () => answer(api.GET("/api/terms/versions")) });
  const [shown, setShown] = useState<number>();
  return (
    <section className="stack">
      <h2>
        <FormattedMessage id="terms.versions" defaultMessage="Versions" />
      </h2>
      <Loaded query={versions}>
        {(all) => (
          <ul className="rows">
            {all.map(({ version, at, accepted }, index) => (
              <li key={version} className="entry">
                <div>
                  <p className="row">
                    <strong>
                      <FormattedMessage id="terms.number" defaultMessage="Version {version}" values={{ version }} />
                    </strong>
                    {index === 0 && (
                      <Badge tone="good">
                        <FormattedMessage id="terms.inForce" defaultMessage="In force" />
                      </Badge>
                    )}
                  </p>
                  <p className="soft small">
                    <FormattedMessage
                      id="terms.acceptedBy"
                      defaultMessage="{at, date, medium} · {accepted, plural, =0 {nobody has accepted} other {accepted by #}}"
                      values={{ at, accepted }}
                    />
                  </p>
                </div>
                <Button onPress={() => setShown(version)}>
                  <FormattedMessage id="terms.view" defaultMessage="View" />
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {shown !== undefined && <Version version={shown} onClose={() => setShown(undefined)} />}
    </section>
  );
}

function Version({ version, onClose }: { version: number; onClose: () => void }) {
  const intl = useIntl();
  const texts = useQuery({
    queryKey: ["staff", "terms", version],
    queryFn: () => answer(api.GET("/api/terms/versions/{version}", { params: { path: { version } } })),
  });
  const title = intl.formatMessage({ id: "terms.number", defaultMessage: "Version {version}" }, { version });
  return (
    <Dialog title={title} onClose={onClose}>
      <Tabs
        label={title}
        tabs={[
          {
            id: "accepted",
            title: <FormattedMessage id="terms.accepted" defaultMessage="Accepted" />,
            content: <Who version={version} accepted />,
          },
          {
            id: "not",
            title: <FormattedMessage id="terms.notAccepted" defaultMessage="Not accepted" />,
            content: <Who version={version} accepted={false} />,
          },
          {
            id: "terms",
            title: <FormattedMessage id="terms.title" defaultMessage="Terms" />,
            content: <Loaded query={texts}>{({ terms }) => <Prose text={terms} />}</Loaded>,
          },
          {
            id: "privacy",
            title: <FormattedMessage id="terms.privacy" defaultMessage="Privacy" />,
            content: <Loaded query={texts}>{({ privacy }) => <Prose text={privacy} />}</Loaded>,
          },
        ]}
      />
    </Dialog>
  );
}

function Who({ version, accepted }: { version: number; accepted: boolean }) {
  const [page, setPage] = useState(0);
  const params = { path: { version }, query: { accepted, page } };
  const found = useQuery({
    queryKey: ["staff", "terms", params],
    queryFn: () => answer(api.GET("/api/terms/versions/{version}/members", { params })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={found}>
      {({ members, total, page_size: size }) => (
        <div className="stack">
          {total === 0 && (
            <p className="soft">
              <FormattedMessage id="terms.nobody" defaultMessage="Nobody." />
            </p>
          )}
          {members.map(({ player, nickname, at }) => (
            <p key={player} className="entry">
              <strong>{nickname}</strong>
              <span className="soft small figure">
                {at !== null && <FormattedDate value={at} dateStyle="medium" timeStyle="short" />}
              </span>
            </p>
          ))}
          <Pager total={total} size={size} offset={page * size} onTurn={(offset) => setPage(offset / size)} />
        </div>
      )}
    </Loaded>
  );
}
