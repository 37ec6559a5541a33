import locales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react(), { ...locales.vite({ locales: ["en"] }), enforce: "pre" }],
  build: {
    outDir: "../src/fullring/server/static",
    emptyOutDir: true,
    // The content security policy allows no fonts from data: addresses.
    assetsInlineLimit: 0,
    // The table is one script on purpose. A browser test holds its first load to 250 kB gzipped.
    chunkSizeWarningLimit: 700,
  },
});
