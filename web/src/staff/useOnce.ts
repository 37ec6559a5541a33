import { useState } from "react";
import { useIntl } from "react-intl";
import { requestId } from "../people/requestId";
import { Refusal } from "../refusals/refusal";
import { toast } from "../ui";
import { change } from "./desk";

/** Sends under one id for as long as a dialog is open, so that trying again after a lost reply cannot pay twice. */
export function useOnce(): (send: (id: string) => Promise<unknown>) => Promise<void> {
  const intl = useIntl();
  const [id] = useState(requestId);
  return async (send) => {
    try {
      await change(send(id));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "repeated")) throw error;
      toast(intl.formatMessage({ id: "adjust.repeated", defaultMessage: "Your first try had gone through." }));
    }
  };
}
