const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { files: ["**/page/*.js", "**/visit.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/driver.js", "**/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
];
