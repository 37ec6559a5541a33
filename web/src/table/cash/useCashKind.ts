import { useEffect, useState } from "react";
import type { Kind } from "../context";
import { CashTidings } from "./CashTidings";

let loaded: Kind | null = null;

/**
 * A tournament's table does without the cash screen, so it is fetched beside the first snapshot. With `lazy` the fetch
 * would start only after that.
 */
export function useCashKind(): Kind | null {
  const [kind, setKind] = useState(loaded);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    import("./CashScreen").then(
      ({ CashScreen }) => setKind((loaded ??= { Screen: CashScreen, Tidings: CashTidings })),
      setFailure,
    );
  }, []);
  if (failure) throw failure;
  return kind;
}
