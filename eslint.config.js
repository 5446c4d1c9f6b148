import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      // From the signature to the closing brace, with blank lines and comments.
      "max-lines-per-function": ["error", { max: 20, IIFEs: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration",
          message: "No module-level variables: make it a field of the class that it belongs to.",
        },
        {
          selector: "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "Text stays text: build elements with dom.js.",
        },
      ],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["web/**", "crates/site/js/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["crates/site/pack/**"], languageOptions: { globals: globals.node } },
  {
    files: ["browser-tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
