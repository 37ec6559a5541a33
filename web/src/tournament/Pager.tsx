import { FormattedMessage, useIntl } from "react-intl";
import { IconButton } from "../ui";

interface PagerProps {
  total: number;
  size: number;
  offset: number;
  onTurn: (offset: number) => void;
}

export function Pager({ total, size, offset, onTurn }: PagerProps) {
  const intl = useIntl();
  if (total <= size && offset === 0) return null;
  return (
    <div className="row spread">
      <IconButton
        icon="back"
        variant="plain"
        label={intl.formatMessage({ id: "pager.previous", defaultMessage: "Previous page" })}
        isDisabled={offset === 0}
        onPress={() => onTurn(offset - size)}
      />
      <span className="soft small figure" aria-live="polite">
        <FormattedMessage
          id="pager.range"
          defaultMessage="{first, number}–{last, number} of {total, number}"
          values={{ first: Math.min(offset + 1, total), last: Math.min(offset + size, total), total }}
        />
      </span>
      <IconButton
        icon="forward"
        variant="plain"
        label={intl.formatMessage({ id: "pager.next", defaultMessage: "Next page" })}
        isDisabled={offset + size >= total}
        onPress={() => onTurn(offset + size)}
      />
    </div>
  );
}
