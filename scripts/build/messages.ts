import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { type Catalogue, CatalogueError, readCatalogues } from "./messages/catalogue.ts";
import { differences, unusedIn } from "./messages/check.ts";
import { modulesOf } from "./messages/modules.ts";

export const MESSAGES = "messages";

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** What is unchanged is left alone, since a test or a compiler may be reading it. */
async function store(folder: string, modules: ReadonlyMap<string, string>): Promise<void> {
  for (const [name, source] of modules) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    if ((await readFile(path, "utf8").catch(() => "")) !== source) await writeFile(path, source);
  }
  for (const name of await readdir(folder, { recursive: true }))
    if (name.endsWith(".ts") && !modules.has(withSlashes(name))) await rm(join(folder, name));
}

/** Checks each language's file in `folder`, and turns it into `generated/TAG/SECTION.ts` there. */
export async function compileMessages(folder = MESSAGES): Promise<Catalogue[]> {
  const catalogues = await readCatalogues(folder);
  const [english, ...translations] = catalogues;
  if (!english) throw new CatalogueError("There is no English catalogue.");
  const faults = [
    ...(await unusedIn(english, ["api", "clients/web"])),
    ...translations.flatMap((translation) => differences(english, translation)),
  ];
  if (faults.length > 0) throw new CatalogueError(faults.join("\n"));
  const runtime = relative(join(folder, "generated/TAG"), join(MESSAGES, "format.ts"));
  await store(join(folder, "generated"), modulesOf(catalogues, withSlashes(runtime)));
  return catalogues;
}

export async function build(): Promise<void> {
  await compileMessages();
}
