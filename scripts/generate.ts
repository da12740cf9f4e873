// Rewrites what is generated and committed: openapi.yaml, then the SDK's types and methods from it.
import { writeFile } from "node:fs/promises";
import { FEATURES } from "../api/app.ts";
import { openApiDocument } from "../api/openapi/document.ts";
import { renderSdk } from "./generate-sdk.ts";

await writeFile("openapi.yaml", await openApiDocument(FEATURES));
for (const [file, text] of await renderSdk()) await writeFile(file, text);
