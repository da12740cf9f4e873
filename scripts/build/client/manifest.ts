import server from "../../../package.json" with { type: "json" };

/** Each entry's name in the package, and its source. */
export const ENTRIES = { index: "clients/sdk/index.ts", engine: "engine/index.ts" };

/**
 * The package is CommonJS, with each entry at its root, so that TypeScript finds it and its types
 * even where it is set not to read `exports`.
 */
export const MANIFEST = {
  name: "matchem-client",
  version: server.version,
  description: "The SDK for a MATCH'EM server, and the game's engine",
  type: "commonjs",
  engines: server.engines,
  sideEffects: false,
  main: "./index.js",
  types: "./index.d.ts",
  exports: {
    ".": {
      import: { types: "./index.d.mts", node: "./index.mjs", default: "./browser.mjs" },
      require: { types: "./index.d.ts", node: "./index.js", default: "./browser.js" },
    },
    "./engine": {
      import: { types: "./engine.d.mts", default: "./engine.mjs" },
      require: { types: "./engine.d.ts", default: "./engine.js" },
    },
    "./package.json": "./package.json",
  },
};

export const README = `# matchem-client

The SDK for a MATCH'EM server, and at \`matchem-client/engine\` the rules and the bots. It runs on Node
and in browsers, by \`import\` or \`require\`, and has no dependencies.

\`\`\`js
import { MatchemClient } from "matchem-client";
import { BOTS } from "matchem-client/engine";

const server = new MatchemClient({ baseUrl: "http://127.0.0.1:8787" });
const client = server.withToken((await server.createPlayer({ name: "Ada" })).token);

const { id } = await client.createGame({ bots: ["easy"] });
for await (const { game } of client.followGame(id)) {
  if (game.you.legalMoves.length > 0) await client.makeMove(id, BOTS.normal(game));
}
\`\`\`

There is one method for each operation in the server's reference, at \`/docs\`.
`;
