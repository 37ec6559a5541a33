/** What most tables do without, kept out of their first load. Each is fetched when it is first rendered. */
import { lazy, Suspense, type ComponentType } from "react";

function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Piece = lazy(async () => ({ default: await load() }));
  return function Later(props) {
    return (
      <Suspense>
        <Piece {...props} />
      </Suspense>
    );
  };
}

export const FinishCard = later(async () => (await import("./FinishCard")).FinishCard);
export const RegisterButton = later(async () => (await import("../Register")).RegisterButton);
export const DealTick = later(async () => (await import("./Deal")).DealTick);
export const DealRequest = later(async () => (await import("./Deal")).DealRequest);
export const Terms = later(async () => (await import("./Deal")).Terms);
export const Reveal = later(async () => (await import("./formats/Twister")).Reveal);
export const TwisterPrize = later(async () => (await import("./formats/Twister")).TwisterPrize);
export const TwisterTidings = later(async () => (await import("./formats/Twister")).TwisterTidings);
