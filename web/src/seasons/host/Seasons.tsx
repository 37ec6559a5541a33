import { StaffPage } from "../../staff/StaffPage";
import { NewSeasonButton, SeasonList } from "../SeasonList";

export default function Seasons() {
  return (
    <StaffPage>
      <div className="row">
        <NewSeasonButton />
      </div>
      <SeasonList />
    </StaffPage>
  );
}
