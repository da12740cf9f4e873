// The direction of imports inside `api`. Biome guards the borders between top-level folders.

/** Each may import only those before it. */
const LAYERS = [
  "platform/",
  "features/",
  "migrations/",
  "app.ts",
  "(operator|site)/",
  "hosts/",
  "openapi/",
];

export default {
  forbidden: [
    {
      name: "no-ring-between-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^api/" },
      to: { circular: true },
    },
    {
      name: "platform-knows-no-game",
      severity: "error",
      from: { path: "^api/platform/" },
      to: { path: "^engine/" },
    },
    ...LAYERS.slice(0, -1).map((layer, place) => ({
      name: "no-import-from-a-higher-layer",
      severity: "error",
      from: { path: `^api/${layer}` },
      to: { path: LAYERS.slice(place + 1).map((higher) => `^api/${higher}`) },
    })),
  ],
  options: {
    includeOnly: "^(api|engine)/",
    // Every layer uses the `Feature` type, and it names types of several features. It imports no code.
    exclude: "^api/feature\\.ts$",
    // Counts type imports too.
    tsPreCompilationDeps: true,
  },
};
