import { expect, test } from "vitest";
import { tokenName, whatStops } from "../../../../clients/web/settings/naming.ts";

test("devices of one name are numbered, oldest first", () => {
  const tokens = [
    { id: "a", name: "Safari on iPhone", createdAt: "2027-02" },
    { id: "b", name: "Safari on iPhone", createdAt: "2027-01" },
    { id: "c", name: "Edge on Windows", createdAt: "2027-03" },
  ];
  expect(tokens.map((token) => tokenName(token, tokens))).toEqual([
    "Safari on iPhone #2",
    "Safari on iPhone #1",
    "Edge on Windows",
  ]);
});

test("only what is on, and ends with the token, is said to stop", () => {
  const webhooks = [
    { tokenId: "a", format: "webpush" },
    { tokenId: "a", format: "standard", url: "https://ada:***@example.com/hook" },
    { tokenId: "a", format: "slack", status: "disabled" },
    { tokenId: "b", format: "discord" },
    { tokenId: null, format: "email" },
  ].map((webhook) => ({ status: "active", url: "", ...webhook }));
  expect(["a", "b", "c"].map((id) => whatStops(webhooks, id))).toEqual([
    "This stops push notifications and messages to example.com.",
    "This stops messages to Discord.",
    "No notifications stop.",
  ]);
});
