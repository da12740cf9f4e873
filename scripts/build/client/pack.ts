import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { create } from "tar";
import { licencesOf } from "../licences.ts";
import { MANIFEST, README } from "./manifest.ts";
import { bundleScripts } from "./scripts.ts";
import { declareTypes } from "./types.ts";

/** Builds `matchem-client` in `folder`, and packs it. Returns the project's files that it was made of. */
export async function pack(folder: string, tarball: string): Promise<string[]> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const [bundles, declared] = await Promise.all([bundleScripts(folder), declareTypes(folder)]);
  await writeFile(join(folder, "package.json"), `${JSON.stringify(MANIFEST, null, 2)}\n`);
  await writeFile(join(folder, "README.md"), README);
  await writeFile(join(folder, "third-party.txt"), await licencesOf(bundles));

  const files = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  // A user's lock file holds the tarball's hash, so the same sources must give the same bytes.
  await create(
    {
      file: tarball,
      cwd: folder,
      prefix: "package",
      gzip: true,
      portable: true,
      mtime: new Date("2000-01-01T00:00:00Z"),
      onWriteEntry({ stat }) {
        if (stat) stat.mode = 0o644;
      },
    },
    files.sort(),
  );
  const bundled = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  return [...new Set([...declared, ...bundled])].filter((file) => !file.includes("node_modules"));
}
