// Lists what programs and deployed stacks can depend on, one fact a line. It needs a build.

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { COMMANDS } from "../../clients/cli/catalogue/index.ts";
import { synthesize } from "../infra/kit/template.ts";

const read = (path) => readFileSync(path, "utf8");

function resolved(document, node) {
  const path = node?.$ref?.split("/").slice(1);
  return path ? path.reduce((parent, name) => parent[name], document) : node;
}

/** Each field and enumerated value, by its path, down to `depth` fields. */
function fieldsOf(document, path, given, depth = Number.POSITIVE_INFINITY) {
  const schema = resolved(document, given);
  const members = [schema.oneOf, schema.anyOf, schema.allOf].flatMap((list) => list ?? []);
  const values = schema.enum ?? ("const" in schema ? [schema.const] : []);
  return [
    path,
    ...values.map((value) => `${path} = ${value}`),
    ...members.flatMap((member) => fieldsOf(document, path, member, depth)),
    ...(schema.items ? fieldsOf(document, `${path}[]`, schema.items, depth) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
      depth > 1 ? fieldsOf(document, `${path}.${name}`, field, depth - 1) : `${path}.${name}`,
    ),
  ];
}

function operationsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
}

function routes(document) {
  // A body's deeper fields are listed with the schemas.
  const bodyOf = (path, message) =>
    Object.values(resolved(document, message)?.content ?? {}).flatMap(({ schema }) =>
      fieldsOf(document, path, schema, 1),
    );
  const facts = operationsOf(document).flatMap(({ operationId: id, ...operation }) => [
    `${operation.method.toUpperCase()} ${operation.path} is ${id}`,
    ...(operation.parameters ?? [])
      .map((given) => resolved(document, given))
      .flatMap((given) =>
        fieldsOf(document, `${id} takes ${given.in} ${given.name}`, given.schema),
      ),
    ...bodyOf(`${id} takes body`, operation.requestBody),
    ...Object.entries(operation.responses)
      .filter(([status]) => status < 400)
      .flatMap(([status, answer]) => [
        `${id} answers ${status}`,
        ...Object.keys(answer.headers ?? {}).map(
          (name) => `${id} answers ${status} header ${name}`,
        ),
        ...bodyOf(`${id} answers ${status} body`, answer),
      ]),
  ]);
  return [...facts, ...Object.keys(document.webhooks).map((type) => `webhook ${type}`)];
}

function problemCodes(document) {
  return operationsOf(document)
    .flatMap(({ responses }) => Object.entries(responses))
    .filter(([status]) => status >= 400)
    .flatMap(([status, response]) =>
      [...resolved(document, response).description.matchAll(/^- `(\w+)`/gm)].map(
        ([, code]) => `${status} ${code}`,
      ),
    );
}

function schemas(document) {
  return Object.entries(document.components.schemas).flatMap(([name, schema]) =>
    fieldsOf(document, name, schema),
  );
}

/** The members of a class, of options and of the construct's props. */
function membersOf(checker, symbol) {
  if (!/^Matchem|Options$/.test(symbol.name)) return [];
  return checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith("#"));
}

/** What the package exports. A value must be in the built module too. Only our own files are read. */
async function exports() {
  const entries = Object.entries(JSON.parse(read("package.json")).exports);
  const sourceOf = ({ types }) => resolve(types.replace("dist/types/", "").replace(".d.ts", ".ts"));
  const modules = entries.filter(([, target]) => target.types);
  const options = { lib: ["lib.es5.d.ts"], types: [], allowImportingTsExtensions: true };
  const host = ts.createCompilerHost(options);
  host.fileExists = (path) => !path.includes("node_modules") && ts.sys.fileExists(path);
  const sources = modules.map(([, target]) => sourceOf(target));
  const program = ts.createProgram(sources, options, host);
  const checker = program.getTypeChecker();

  const facts = entries.map(([entry]) => entry.replace(".", "matchem"));
  for (const [entry, target] of modules) {
    const built = await import(pathToFileURL(target.default).href);
    const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(target)));
    for (const symbol of checker.getExportsOfModule(module)) {
      const kind = symbol.name in built ? "value" : "type";
      const name = `${entry.replace(".", "matchem")} ${kind} ${symbol.name}`;
      // A program writes an option's name, and seldom that of the type which holds it.
      const owner = /(Options|Props)$/.test(name)
        ? `${entry.replace(".", "matchem")} option `
        : `${name}.`;
      facts.push(name, ...membersOf(checker, symbol).map((member) => owner + member));
    }
  }
  return facts;
}

function commands() {
  return Object.entries(COMMANDS).flatMap(([name, { options }]) => [
    name,
    ...Object.keys(options).map((option) => `${name} --${option.replace(/ .*/, " VALUE")}`),
  ]);
}

/** The variables that a folder's code names. A mention in a comment or a message doesn't count. */
function variablesIn(folder) {
  const names = [];
  function visit(node) {
    const isName = ts.isIdentifier(node) || ts.isStringLiteral(node);
    if (isName && /^(MATCHEM_\w+|PORT|HOST)$/.test(node.text)) names.push(node.text);
    node.forEachChild(visit);
  }
  for (const path of readdirSync(folder, { recursive: true })) {
    const text = /\.ts$/.test(path) ? read(`${folder}/${path}`) : "";
    if (/MATCHEM_|PORT|HOST/.test(text))
      visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  }
  return names;
}

function settings() {
  const readers = { server: "api", cli: "clients/cli", deploy: "infra" };
  return Object.entries(readers).flatMap(([reader, folder]) =>
    variablesIn(folder).map((name) => `${reader} reads ${name}`),
  );
}

/** CloudFormation replaces a resource whose logical id or keys change, with its data or its address. */
function stack() {
  const { stackName, template, all, remove } = synthesize();
  remove();
  const [table] = all("DynamoDB::Table");
  const keys = ({ KeySchema }) => KeySchema.map((key) => `${key.KeyType} ${key.AttributeName}`);
  const kept = ["DynamoDB::Table", "ApiGatewayV2::Api", "ApiGatewayV2::Stage", "SQS::Queue"];
  return [
    `stack ${stackName}`,
    ...kept.flatMap((type) => all(type).map(({ id }) => `${type} ${id}`)),
    ...Object.keys(template.Parameters).flatMap((name) =>
      name === "BootstrapVersion" ? [] : `parameter ${name}`,
    ),
    ...Object.keys(template.Outputs).map((name) => `output ${name}`),
    `table name ${table.TableName ?? "generated"}`,
    `table keys ${keys(table)}`,
    `table stream ${table.StreamSpecification.StreamViewType}`,
    `table expiry ${table.TimeToLiveSpecification.AttributeName}`,
    ...table.AttributeDefinitions.map((key) => `key ${key.AttributeName} ${key.AttributeType}`),
    ...table.GlobalSecondaryIndexes.map(
      (index) => `index ${index.IndexName} ${keys(index)} ${index.Projection.ProjectionType}`,
    ),
  ];
}

/** Each takes the parsed openapi.yaml. */
export const SURFACES = { routes, problemCodes, schemas, exports, commands, settings, stack };
