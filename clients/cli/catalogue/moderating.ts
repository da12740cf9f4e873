import { type Commands, JSON_OUTPUT, PLAYER, STORAGE } from "./command.ts";

const moderation = () => import("../operator/moderation-commands.ts");

const AUDITED = { "reason TEXT": "A note for the audit list", ...JSON_OUTPUT };

export const MODERATING: Commands = {
  players: {
    group: "Moderating",
    summary: "Find players, with their sign-up date and games",
    details: [STORAGE],
    options: { "name TEXT": "Only those whose name holds this", ...JSON_OUTPUT },
    run: async (given) => (await moderation()).playersCommand(given),
  },
  ban: {
    group: "Moderating",
    operand: "PLAYER",
    summary: "Shut a player out, and take them out of their games",
    details: [STORAGE, PLAYER, "Their running games are resigned, which unban doesn't undo."],
    options: AUDITED,
    run: async (given) => (await moderation()).banCommand(given),
  },
  unban: {
    group: "Moderating",
    operand: "PLAYER",
    summary: "Let a banned player back in",
    details: [STORAGE, PLAYER],
    options: AUDITED,
    run: async (given) => (await moderation()).unbanCommand(given),
  },
  annul: {
    group: "Moderating",
    operand: "PLAYER",
    summary: "Take a banned player's rated games out of the ratings",
    details: [
      STORAGE,
      PLAYER,
      "Opponents get back what they lost, and give back what they won. It can't be undone.",
    ],
    options: AUDITED,
    run: async (given) => (await moderation()).annulCommand(given),
  },
  rename: {
    group: "Moderating",
    operand: "PLAYER",
    rest: "NAME",
    summary: "Replace a player's name everywhere, in finished games too",
    details: [STORAGE, PLAYER],
    options: AUDITED,
    run: async (given) => (await moderation()).renameCommand(given),
  },
  end: {
    group: "Moderating",
    operand: "GAME",
    summary: "Call off any game that isn't over",
    details: [STORAGE, "GAME is an id or a link."],
    options: AUDITED,
    run: async (given) => (await moderation()).endCommand(given),
  },
  reports: {
    group: "Moderating",
    summary: "List players' open reports, or close them",
    details: [STORAGE],
    options: {
      "close ID": "Close this report, or all about the player with this id",
      closed: "List the closed ones",
      ...JSON_OUTPUT,
    },
    run: async (given) => (await moderation()).reportsCommand(given),
  },
  stats: {
    group: "Moderating",
    summary: "Count players, games and moves",
    details: [STORAGE],
    options: JSON_OUTPUT,
    run: async (given) => (await moderation()).statsCommand(given),
  },
  audit: {
    group: "Moderating",
    summary: "List the changes that these commands have made",
    details: [STORAGE],
    options: JSON_OUTPUT,
    run: async (given) => (await moderation()).auditCommand(given),
  },
};
