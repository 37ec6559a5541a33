import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { IntlProvider } from "react-intl";
import { queries } from "./api/queries";
import { App } from "./app/App";
import { Breakdown } from "./app/Breakdown";
import { Loading, Toasts } from "./ui";
import { englishLocale } from "./ui/locale";

const locale = englishLocale(navigator.languages);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <IntlProvider locale={locale} defaultLocale={locale}>
      <QueryClientProvider client={queries}>
        <Breakdown>
          <Suspense fallback={<Loading />}>
            <App />
          </Suspense>
        </Breakdown>
        <Toasts />
      </QueryClientProvider>
    </IntlProvider>
  </StrictMode>,
);
