import { lazy } from "react";
import type { Me } from "../generated/http";
import "./refusals";

const Latest = lazy(() => import("./Latest"));

/** Staff load it too, for the refusals that they meet on a member's behalf. */
export default function CareNotice({ me }: { me: Me }) {
  return me.in_care && <Latest player={me.id} />;
}
