/** From the bottom up. A folder may import only from itself and from those before it. */
const LAYERS = [
  ...[
    "rules",
    "text",
    "notation",
    "engine",
    "log",
    "store",
    "review",
    "terminal",
    "network",
    "play",
    "plain",
    "modes",
    "stats",
    "arena",
    "classic",
  ].map((name) => `src/${name}`),
  "page",
  "components",
  "src/cli",
  "src/main.ts",
  "harness",
  "scripts",
  "bench",
];

const within = (folders) => `^(?:${folders.join("|")})(?:/|$)`;

module.exports = {
  options: { tsPreCompilationDeps: true, includeOnly: "^(?:src|page|components|harness|scripts|bench)/" },
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer} imports from a higher layer`,
      severity: "error",
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(index + 1)) },
    })),
    { name: "a folder is in no layer", severity: "error", from: { pathNot: within(LAYERS) }, to: {} },
  ],
};
