import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const peopleRefusals: Catalogue = defineMessages({});
