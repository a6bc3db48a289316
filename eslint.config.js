import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["crates/**"],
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
      "no-restricted-syntax": [
        "error",
        ...["Literal[value=/^\\u002F/]", "TemplateLiteral[quasis.0.value.raw=/^\\u002F/]"].map((path) => ({
          selector: `Property[key.name=/^(href|src)$/] > ${path}`,
          message: "The static site has no such address: use addressOf or fileAddress.",
        })),
      ],
    },
  },
  {
    ignores: ["crates/**"],
    // Browser tests hand functions to the page, so they use both sets.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
