import { Route, Switch } from "wouter";
import { peopleRoutes } from "../people/routes";
import { staffRoutes } from "../staff/routes";
import { Shell } from "./Shell";

export function App() {
  return (
    <Shell>
      <Switch>
        {[...peopleRoutes, ...staffRoutes].map(({ path, component: Screen }) => (
          <Route key={path} path={path}>
            <Screen />
          </Route>
        ))}
      </Switch>
    </Shell>
  );
}
