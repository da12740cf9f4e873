import { expect, test } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

test("a name that shows as nothing is refused, and emoji and every script are welcome", async () => {
  const { api } = await createWorld();
  const ada = await api.signUp();
  const blank = [
    "\u2800",
    "\u3164\u115f\uffa0",
    "\u200b \u200d",
    "\u0301\ufe0f",
    "\u{1d159}",
    "\ufff9",
  ];
  for (const name of blank) {
    for (const answer of [
      await api.post("/v1/players", { name }),
      await ada.patch("/v1/me", { name }),
    ]) {
      expect(outcome(answer), JSON.stringify(name)).toBe("422 invalid_request");
      expect(answer.text).toContain("A name needs a character that can be seen");
    }
  }
  for (const name of ["👩‍👩‍👧", "❤️", "علی\u200cرضا", "प्रिया", "⠁⠙⠁", "You"])
    expect((await ada.ok("PATCH", "/v1/me", { name })).name).toBe(name);
});

test("a sentence marks an organizer, a speaker and a decliner who are named like a label", async () => {
  const world = await createWorld();
  const [bot, you, ben] = [
    await world.api.signUp("the hard bot"),
    await world.api.signUp("You"),
    await world.api.signUp("Ben"),
  ];
  const { url, received } = await startReceiver();
  const events = ["game.invited", "message.posted", "invitation.declined"];
  await ben.ok("POST", "/v1/webhooks", { url, format: "ntfy", events });
  const { id } = await bot.ok("POST", "/v1/games", { organize: true, invite: [ben.id, you.id] });
  await world.settle();
  await ben.ok("POST", `/v1/games/${id}/join`);
  await bot.ok("POST", `/v1/games/${id}/messages`, { text: "Hi" });
  await you.ok("POST", `/v1/games/${id}/leave`);
  await world.settle();
  const said = received.map(({ body }) => body).join("\n");
  expect(said).toContain("invited to a game by the hard bot (nickname).");
  expect(said).toContain("the hard bot (nickname) says");
  expect(said).toContain("declined by You (nickname).");
});
