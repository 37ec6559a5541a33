import js from "@eslint/js";
import formatjs from "eslint-plugin-formatjs";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig({ ignores: ["src/generated/"] }, js.configs.recommended, typescript.configs.strict, {
  files: ["src/**/*.{ts,tsx}"],
  extends: [hooks.configs.flat.recommended],
  plugins: { formatjs },
  rules: {
    "formatjs/no-literal-string-in-jsx": [
      "error",
      { props: { include: [["*", "{label,title,description,placeholder,alt,aria-label}"]] } },
    ],
    "formatjs/enforce-default-message": ["error", "literal"],
    "formatjs/enforce-placeholders": "error",
    "formatjs/no-invalid-icu": "error",
  },
});
