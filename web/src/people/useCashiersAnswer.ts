import { useEffect, useRef } from "react";
import { useIntl } from "react-intl";
import type { Me } from "../generated/http";
import { useFormatAmount } from "../money/Figure";
import { toast } from "../ui";
import { useChips } from "./useChips";

/** Tells a member of the cashier's answer, on whatever screen they are. */
export function useCashiersAnswer({ chip_request: request }: Me): void {
  const intl = useIntl();
  const format = useFormatAmount(useChips());
  const told = useRef(request?.granted === null ? undefined : request?.id);
  useEffect(() => {
    if (!request || request.granted === null || told.current === request.id) return;
    told.current = request.id;
    toast(
      request.granted
        ? intl.formatMessage(
            { id: "chips.granted", defaultMessage: "The cashier gave you {amount} chips." },
            { amount: format(request.granted) },
          )
        : intl.formatMessage({ id: "chips.declined", defaultMessage: "The cashier declined your request for chips." }),
    );
  }, [request, intl, format]);
}
