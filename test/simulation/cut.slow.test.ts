import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { cut } from "./cut.ts";
import { GUARDS } from "./guards.ts";

const ANOTHER_STYLE = [
  "--line-width=24",
  "--indent-style=tab",
  "--javascript-formatter-quote-style=single",
  "--semicolons=as-needed",
  "--trailing-commas=none",
  "--arrow-parentheses=as-needed",
  "--bracket-spacing=false",
];

function reformatted(source) {
  const biome = ["node_modules/@biomejs/biome/bin/biome", "format", "--stdin-file-path=source.ts"];
  const options = { input: source, encoding: "utf8" };
  return execFileSync(process.execPath, [...biome, ...ANOTHER_STYLE], options);
}

const compiled = (source) => transformSync(source, { loader: "ts", minifyWhitespace: true }).code;
const cutting = (source, code, without) => compiled(cut(source, { file: "a.ts", code, without }));

test.each(Object.entries(GUARDS))("the %s is cut alike from reformatted source", (_, guard) => {
  const source = readFileSync(guard.file, "utf8");
  const other = reformatted(source);
  expect(other).not.toBe(source);
  expect(compiled(cut(source, guard))).not.toBe(compiled(source));
  expect(compiled(cut(other, guard))).toBe(compiled(cut(source, guard)));
});

test("comments, quotes and added brackets don't hide the code", () => {
  const source = "if ((await has(/* why */ 'key',)) || (late)) stop()";
  expect(cutting(source, 'await has("key") || late', "late")).toBe(compiled("if (late) stop()"));
});

test("the replacement keeps its place among operators and statements", () => {
  expect(cutting("x = a * b", "b", "c + d")).toBe(compiled("x = a * (c + d)"));
  expect(cutting("a()\nb()", "b()", "c()")).toBe(compiled("a(); c()"));
  expect(cutting("if (a) throw b\nc()", "throw b;", "")).toBe(compiled("if (a); c()"));
});

test.each([
  ["in a comment or a string", '// stop(1)\nsay("stop(1)")', "stop(1)", "0 times"],
  ["with another value", "stop(2)", "stop(1)", "0 times"],
  ["with another operator", "x = -a", "!a", "0 times"],
  ["twice", "stop(1); stop( 1 )", "stop(1)", "2 times"],
  ["as a fragment", "a || b", "a ||", "one whole expression or statement"],
])("code that is only there %s is refused", (_, source, code, message) => {
  expect(() => cutting(source, code, "0")).toThrow(message);
});
