import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["static/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Text that a player types stays text: nothing is ever parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["static/**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js", "benchmarks/**/*.js", "scripts/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
