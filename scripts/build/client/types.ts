import { writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import ts from "typescript";
import { ENTRIES } from "./manifest.ts";

const FORMATTING: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getNewLine: () => "\n",
};

/** The compiler's four spaces would be a quarter of the API's declarations. */
function writeWithTabs(path: string, text: string): void {
  const tabbed = text.replace(/^(?: {4})+/gm, (indent) => "\t".repeat(indent.length / 4));
  ts.sys.writeFile(path, tabbed);
}

/** Under each status of each operation lies a whole example, in a place that no editor shows to the SDK's users. */
function withoutStatusComments<Node extends ts.Node>(node: Node): Node {
  if (ts.isPropertySignature(node) && ts.isNumericLiteral(node.name))
    ts.setEmitFlags(node, ts.EmitFlags.NoComments | ts.EmitFlags.NoNestedComments);
  else ts.forEachChild(node, (child) => void withoutStatusComments(child));
  return node;
}

/** Writes the declarations once, and a file for each format that leads to them. Returns their sources. */
export async function declareTypes(folder: string): Promise<string[]> {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram(Object.values(ENTRIES), {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ".").options,
    noEmit: false,
    // `npm run typecheck` does that, and takes several times as long.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ".",
    outDir: join(folder, "types"),
  });
  const { diagnostics } = program.emit(undefined, writeWithTabs, undefined, true, {
    afterDeclarations: [() => withoutStatusComments],
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, FORMATTING));
  for (const [name, source] of Object.entries(ENTRIES)) {
    const text = `export * from "./types/${source.replace(/ts$/, "js")}";\n`;
    for (const extension of ["d.ts", "d.mts"])
      await writeFile(join(folder, `${name}.${extension}`), text);
  }
  return program.getSourceFiles().map(({ fileName }) => relative(".", fileName));
}
