import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["crates/sternhalma-server/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and chat must stay text: build elements with ui/dom.js.",
        })),
        { object: "history", property: "replaceState", message: "Safari limits how often: use address.js." },
      ],
    },
  },
  {
    ignores: ["crates/sternhalma-server/web/**"],
    // Browser tests hand functions to the page, so they use both sets.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
