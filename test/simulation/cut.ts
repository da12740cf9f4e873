import ts from "typescript";
import type { Guard } from "./guards.ts";

const parse = (text: string): ts.SourceFile =>
  ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true);

/** A node's syntax, without what a formatter may change: spacing, comments, quotes and brackets. */
function shapeOf(node: ts.Node): string {
  if (ts.isParenthesizedExpression(node)) return shapeOf(node.expression);
  const parts = [ts.SyntaxKind[node.kind]];
  if ("text" in node) parts.push(JSON.stringify(node.text));
  if ("operator" in node) parts.push(String(node.operator));
  node.forEachChild((child) => void parts.push(shapeOf(child)));
  return `(${parts.join(" ")})`;
}

function patternOf(code: string): ts.Node {
  const { statements, parseDiagnostics } = parse(`async function* pattern() { ${code}\n}`);
  const [statement, ...more] = statements[0].body.statements;
  if (!statement || more.length > 0 || parseDiagnostics.length > 0)
    throw new Error(`A guard's code must be one whole expression or statement: ${code}`);
  return ts.isExpressionStatement(statement) ? statement.expression : statement;
}

/** The source with `without` in place of `code`, which is found by its syntax. */
export function cut(source: string, { file, code, without }: Guard): string {
  const pattern = patternOf(code);
  const wanted = shapeOf(pattern);
  const found: ts.Node[] = [];
  (function search(node: ts.Node): void {
    if (node.kind === pattern.kind && shapeOf(node) === wanted) found.push(node);
    node.forEachChild(search);
  })(parse(source));
  if (found.length !== 1)
    throw new Error(`${file} must hold this once, and holds it ${found.length} times: ${code}`);

  const [node] = found;
  const replacement = ts.isExpression(node) ? `(${without})` : without || ";";
  // Where the source has no semicolons, a line that begins with a bracket would continue the last.
  const lead = beginsStatement(node) ? ";" : "";
  return source.slice(0, node.getStart()) + lead + replacement + source.slice(node.end);
}

function beginsStatement(node: ts.Node): boolean {
  const statement = ts.findAncestor(node, ts.isExpressionStatement);
  return statement?.getStart() === node.getStart() && "statements" in statement.parent;
}
