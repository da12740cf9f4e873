import { readFile } from "node:fs/promises";
import openapiTypeScript, { astToString } from "openapi-typescript";
import { parse } from "yaml";
import { closeSchemas } from "../api/openapi/extensible.ts";
import { renderMethods } from "./generate-methods.ts";

const DOCUMENT = new URL("../openapi.yaml", import.meta.url);
const FOLDER = new URL("../clients/sdk/generated/", import.meta.url);
const NOTICE = "// Generated from openapi.yaml by `npm run generate`.\n\n";

/** The SDK's generated files, each with the text that it should have. */
export async function renderSdk(): Promise<[file: URL, text: string][]> {
  const document = parse(await readFile(DOCUMENT, "utf8"));
  // The SDK validates nothing, and a member with any `type` would stop its unions from narrowing.
  document.components.schemas = closeSchemas(document.components.schemas);
  // A request may leave out a field that has a default.
  const types = await openapiTypeScript(document, { defaultNonNullable: false, silent: true });
  return [
    [new URL("openapi.ts", FOLDER), NOTICE + astToString(types)],
    [new URL("operations.ts", FOLDER), NOTICE + renderMethods(document)],
  ];
}
