/** The build gives a style sheet that a script imports as text, minified and with its own imports. */
declare module "*.css" {
  const text: string;
  export default text;
}
