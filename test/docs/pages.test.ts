import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { FEATURES } from "../../api/app.ts";
import { itemKindsOf } from "../../api/feature.ts";
import { problemTypesOf } from "../../api/openapi/problems.ts";

const read = (page) => readFileSync(page, "utf8");
const PAGES = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));

function anchorsOf(page) {
  const headings = [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", "CHANGELOG.md", ...PAGES])("every link in %s leads somewhere", (page) => {
  for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), link).toBe(true);
    if (anchor) expect(anchorsOf(target), link).toContain(anchor);
  }
});

test("the README lists every page", () => {
  for (const page of PAGES) expect(read("README.md")).toContain(`](${page})`);
});

test("the API's page lists every problem under its status", () => {
  for (const { code, status } of problemTypesOf(FEATURES)) {
    expect(read("docs/api.md")).toMatch(new RegExp(`^\\| ${status} \\|.*\`${code}\``, "m"));
  }
});

/** Each quota that the source declares, with the words for what it counts. */
function declaredQuotas() {
  const quotas = [];
  function visit(node) {
    if (ts.isObjectLiteralExpression(node)) {
      const fields = node.properties.map(({ name, initializer }) => [
        name?.text,
        initializer?.text,
      ]);
      const { of, limit } = Object.fromEntries(fields);
      if (of && limit && limit !== "Infinity") quotas.push({ of, limit });
    }
    node.forEachChild(visit);
  }
  for (const path of readdirSync("api", { recursive: true })) {
    const text = path.endsWith(".ts") ? read(`api/${path}`) : "";
    if (text.includes("Quota")) visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  }
  return quotas;
}

test("the limits page gives each quota, in the words of its refusal and with its limit", () => {
  const quotas = declaredQuotas().sort((a, b) => b.of.length - a.of.length);
  const [section] = /^## Daily quotas$.*?^## /ms.exec(read("docs/limits.md"));
  const rows = [...section.replaceAll("`", "").matchAll(/^\| (.+) \| ([\d,]+) \|$/gm)];
  const listed = rows.map(([, what, figure]) => ({
    of: quotas.find(({ of }) => what.startsWith(of))?.of ?? what,
    limit: figure.replaceAll(",", ""),
  }));
  const lines = (all) => all.map(({ of, limit }) => `${of}: ${limit}`).sort();
  expect(listed.length).toBeGreaterThan(0);
  expect(lines(listed)).toEqual(lines(quotas));
});

test("the backup page names every kind of line in an export", () => {
  const exported = itemKindsOf(FEATURES).filter(({ backup }) => backup);
  const page = read("docs/backup.md");
  expect(
    exported.map(({ name }) => name).filter((name) => !page.includes(`"type":"${name}"`)),
  ).toEqual([]);
});
