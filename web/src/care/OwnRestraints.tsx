import { useCare } from "./queries";
import { Restraints } from "./Restraints";

export default function OwnRestraints() {
  const { data } = useCare();
  return data && <Restraints standing={data.restraints} />;
}
