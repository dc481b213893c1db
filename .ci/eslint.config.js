import js from "@eslint/js";
import globals from "globals";

const notInOldBrowsers = "Safari 15.0, or a page on plain HTTP, does not have it.";

export default [
  js.configs.recommended,
  {
    // Safari 15.0 reads the syntax of ES2021.
    languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, htmx: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": [
        "error",
        ...["structuredClone", "BroadcastChannel", "requestIdleCallback"].map((name) => ({
          name,
          message: notInOldBrowsers,
        })),
      ],
      "no-restricted-properties": [
        "error",
        ...[
          "at", "clipboard", "findLast", "findLastIndex", "hasOwn", "randomUUID",
          "showModal", "showPopover", "toReversed", "toSorted",
        ].map((property) => ({ property, message: notInOldBrowsers })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: notInOldBrowsers },
      ],
    },
  },
  {
    // It must run on the browsers that it turns away.
    files: ["static/facilitation/check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
