// Checks the styles against the browsers that `package.json` lists.

/** A browser that lacks one of these still shows a sound page. */
const OPTIONAL = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.field-sizing",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

/** @type {import("stylelint").Config} */
export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL } }],
    // The plugin does not see these, all of which Safari 16.4 lacks.
    "function-disallowed-list": ["light-dark", "contrast-color", "calc-size", "anchor"],
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": {
      "text-decoration": [/\s/],
      "/./": [/\(from /],
    },
  },
};
