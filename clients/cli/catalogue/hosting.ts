import { type Commands, JSON_OUTPUT, PLAYER, STORAGE } from "./command.ts";

const storage = () => import("../operator/storage-commands.ts");

export const HOSTING: Commands = {
  serve: {
    group: "Hosting",
    summary: "Run the server: the API and the play mat",
    details: ["Its other settings are environment variables, listed in docs/hosting.md."],
    options: {
      "port N": "By default PORT, else 8787; 0 takes a free one",
      "host HOST": "By default HOST, else 127.0.0.1",
    },
    run: async (given) => (await import("../operator/serve.ts")).serveCommand(given),
  },
  smoke: {
    group: "Hosting",
    operand: "URL",
    summary: "Try every part of a deployment, and say which doesn't work",
    details: ["It signs two players up, and deletes them afterwards."],
    options: {
      "signup-key KEY": "By default MATCHEM_SIGNUP_KEY",
      "wait SECONDS": "The longest to wait for a list or a timeout. By default 150",
      ...JSON_OUTPUT,
    },
    run: async (given) => (await import("../smoke/command.ts")).smoke(given),
  },
  export: {
    group: "Hosting",
    operand: "FILE",
    summary: "Back up players, games and deliveries",
    details: [STORAGE, "FILE holds secrets, so only its owner can read it. - is standard output."],
    options: JSON_OUTPUT,
    run: async (given) => (await storage()).exportCommand(given),
  },
  import: {
    group: "Hosting",
    operand: "FILE",
    summary: "Restore an export, on either storage",
    details: [STORAGE, "It checks all of FILE first, and overwrites nothing. - is standard input."],
    options: {
      "keep-existing": "Pass over games and players that the storage has in another form",
      ...JSON_OUTPUT,
    },
    run: async (given) => (await storage()).importCommand(given),
  },
  check: {
    group: "Hosting",
    summary: "Replay every game's log, and report what is wrong",
    details: [STORAGE],
    options: JSON_OUTPUT,
    run: async (given) => (await storage()).checkCommand(given),
  },
  rebuild: {
    group: "Hosting",
    summary: "Mend the lists, jobs, figures and ratings from the logs",
    details: [STORAGE],
    options: JSON_OUTPUT,
    run: async (given) => (await storage()).rebuildCommand(given),
  },
  token: {
    group: "Hosting",
    operand: "PLAYER",
    summary: "Make a new token for a player who lost theirs",
    details: [STORAGE, PLAYER],
    options: { "revoke-others": "End the player's other tokens and ways in", ...JSON_OUTPUT },
    run: async (given) => (await storage()).tokenCommand(given),
  },
};
