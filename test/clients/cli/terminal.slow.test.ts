import { readFile } from "node:fs/promises";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { COMMANDS } from "../../../clients/cli/catalogue/index.ts";
import { seat } from "../../kit/games.ts";
import { eventually } from "../../kit/receiver.ts";
import { startTestServer } from "../../kit/server.ts";
import { startGateway } from "../sdk/gateway.ts";
import { newUser } from "./kit.ts";

const HOSTILE = "Eve\u001b[2J\u009b31m\u202e\u2066\r\u0007!";
const DISTURBING = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

test("a server that lets any name through can't disturb the terminal", async () => {
  const { url, api } = await startTestServer();
  const [ada, eve] = [await api.signUp(), await api.signUp("Mallory")];
  const { id } = await seat([ada, eve], { visibility: "public" });
  await eventually(async () => expect(await ada.all("/v1/me/games")).toHaveLength(1));
  await eve.ok("POST", `/v1/games/${id}/resign`);
  await eventually(async () =>
    expect(await ada.all("/v1/me/games?filter=finished")).toHaveLength(1),
  );
  const escaped = JSON.stringify(HOSTILE).slice(1, -1);
  const gateway = await startGateway(url, (text) => text.replaceAll("Mallory", escaped));
  const user = await newUser({ MATCHEM_URL: gateway.url, MATCHEM_TOKEN: ada.token });

  const finished = ["games", "--filter", "finished"];
  const outputs = [];
  for (const args of [
    finished,
    [...finished, "--json"],
    ["play", id],
    ["login", "--token", eve.token],
  ]) {
    const { stdout, stderr } = await user.run(args);
    expect(stdout).toContain("Eve");
    expect(stdout + stderr).not.toMatch(DISTURBING);
    outputs.push(stdout);
  }
  expect(JSON.parse(outputs[1])[0].seats[1].player.name).toBe(HOSTILE);
});

test("listen prints what is signed, as text, and refuses the rest", async () => {
  const secret = `whsec_${Buffer.alloc(32, 1).toString("base64")}`;
  const listening = (await newUser()).start([
    "listen",
    "--port",
    "0",
    "--secret",
    secret,
    "--count",
    "1",
  ]);
  const [url] = await listening.shows(/Listening on (\S+)\n/);
  const game = { id: "g", version: 1, seats: [{ seat: 0, player: { name: HOSTILE } }] };
  const body = JSON.stringify({ type: "turn.started", timestamp: "now", data: { game } });
  const now = new Date();
  const headers = {
    "webhook-id": "msg_1",
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign("msg_1", now, body),
  };
  const post = async (body) => (await fetch(url, { method: "POST", headers, body })).status;
  expect(await post(body.replace("turn.started", "forged"))).toBe(400);
  expect(await post("x".repeat(100_000))).toBe(413);
  expect(await post(body)).toBe(204);
  const { code, stdout } = await listening.ended;
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^now +verified +turn.started .*Eve.*\n$/),
  ]);
  expect(stdout).not.toMatch(DISTURBING);
});

test("listen without a secret has a webhook for as long as it runs", async () => {
  const { url, api } = await startTestServer();
  const ada = await api.signUp();
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token });
  const listening = user.start(["listen", "--port", "0", "--json"]);
  await listening.shows(/"type":"ping"/);
  await seat([ada], { bots: ["easy"] });
  await listening.shows(/"type":"turn.started"/);
  listening.child.kill("SIGINT");
  expect((await listening.ended).code).toBe(0);
  expect(await ada.all("/v1/webhooks")).toEqual([]);
});

test("listen asks for the events and samples that it is given", async () => {
  const { url, api } = await startTestServer();
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: (await api.signUp()).token });
  const listen = (...options) => user.run(["listen", "--port", "0", "--count", "1", ...options]);
  const { stdout } = await listen("--events", "all", "--sample", "player.resigned");
  expect(stdout).toMatch(/verified +player.resigned \(sample\)/);
  expect((await listen("--events", "turn.stated")).stderr).toContain("turn.started");
});

test("listen deletes its webhook when its reader has had enough", async () => {
  const { url, api } = await startTestServer();
  const ada = await api.signUp();
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token });
  const listening = user.start(["listen", "--port", "0"]);
  await listening.shows(/verified +ping/);
  listening.child.stdout.destroy();
  await seat([ada], { bots: ["easy"] });
  await listening.ended;
  expect(await ada.all("/v1/webhooks")).toEqual([]);
});

test("NO_COLOR turns colour off", async () => {
  const user = await newUser({ FORCE_COLOR: "1" });
  expect((await user.run(["--help"])).stdout).toContain("\u001b[1m");
  expect((await user.run(["--help"], { NO_COLOR: "1" })).stdout).not.toContain("\u001b");
});

test("--version is the package's, and --help needs no operand", async () => {
  const { version } = JSON.parse(await readFile("package.json", "utf8"));
  const user = await newUser();
  expect(await user.run(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  expect(await user.run(["import", "-h"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--keep-existing"),
  });
});

test.each([
  [["deal"], 'There is no command "deal".'],
  [["games", "--jsno"], "There is no option --jsno."],
  [["games", "--filter", "mine"], "--filter takes active, turn"],
  [["login", "--name", "--force"], "--name needs a value."],
  [["export"], "Give FILE."],
  [["check", "all"], 'The argument "all" is one too many.'],
])("matchem %s is a misuse, said in one line", async (args, message) => {
  const { code, stdout, stderr } = await (await newUser()).run(args);
  expect([code, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

test("with --json a misuse is JSON too", async () => {
  const { code, stdout } = await (await newUser()).run(["export", "--json"]);
  expect([code, JSON.parse(stdout)]).toEqual([
    2,
    { error: { code: "misuse", detail: "Give FILE." } },
  ]);
});

test("the docs name every command and option", async () => {
  const docs = (
    await Promise.all(
      ["cli", "backup", "moderation"].map((page) => readFile(`docs/${page}.md`, "utf8")),
    )
  ).join("");
  const names = Object.entries(COMMANDS).flatMap(([name, { options }]) => [
    `matchem ${name}`,
    ...Object.keys(options).map((option) => `--${option.split(" ")[0]}`),
  ]);
  expect(names.filter((name) => !docs.includes(name))).toEqual([]);
});
