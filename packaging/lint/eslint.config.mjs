import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        // The browser driver and the sample each mix code for Node with code for the page.
        languageOptions: { ecmaVersion: 2022, globals: { ...globals.node, ...globals.browser } },
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: {
            "array-callback-return": "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-new-func": "error",
            "no-self-compare": "error",
            "no-shadow": "error",
            "no-throw-literal": "error",
            "no-unmodified-loop-condition": "error",
            "no-var": "error",
            "object-shorthand": "error",
            "prefer-const": "error",
        },
    },
];
