// ESLint's recommended rules, for scripts that run in a browser.
module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: require("globals").browser } },
];
