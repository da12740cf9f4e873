import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileMessages } from "../../scripts/build/messages.ts";
import { scratchFolder } from "../kit/cleanup.ts";

/** The project's English, and one more file, which `change` makes from a copy of it. */
async function compileWith(name, change) {
  const folder = await scratchFolder();
  await cp("messages/en.json", join(folder, "en.json"));
  const catalogue = JSON.parse(await readFile("messages/en.json", "utf8"));
  change(catalogue.autoplay, catalogue);
  await writeFile(join(folder, name), JSON.stringify(catalogue));
  return compileMessages(folder);
}

test("one more file is one more language", async () => {
  const catalogues = await compileWith("pt-BR.json", () => {});
  expect(catalogues.map(({ tag }) => tag)).toEqual(["en", "pt-BR"]);
});

test.each([
  ["it.json", { handWon: undefined }, "it.json: autoplay.handWon is missing."],
  ["it.json", { extra: "Ciao" }, "it.json: autoplay.extra is unused."],
  ["en.json", { neverShown: "Hello" }, "en.json: autoplay.neverShown is unused."],
  [
    "it.json",
    { playedForYou: "<b>Per te:</b> {passi}" },
    "autoplay.playedForYou has the placeholders b (tag), passi (slot), and needs",
  ],
  [
    "it.json",
    { playedForYou: "Per te: {steps}" },
    "autoplay.playedForYou has the placeholders steps (slot), and needs",
  ],
  ["it.json", { handWon: "{mano" }, "autoplay.handWon is no ICU message"],
  ["it.json", { handWon: "" }, "autoplay.handWon has no text"],
  ["pt_br.json", {}, "pt_br.json"],
])("%s with %j fails the build: %s", async (name, messages, cause) => {
  await expect(compileWith(name, (section) => Object.assign(section, messages))).rejects.toThrow(
    cause,
  );
});
