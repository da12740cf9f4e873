// Builds `dist/`: the targets named as arguments, or all of them.

/** In order: all need the messages, and the site's function is built from the site, which hands out the client. */
const TARGETS = ["messages", "site", "client", "cli", "library", "embedding", "lambda", "infra"];

const named = process.argv.slice(2);
const unknown = named.find((name) => !TARGETS.includes(name));
if (unknown) {
  console.error(`There is no target "${unknown}". Name any of: ${TARGETS.join(", ")}.`);
  process.exit(2);
}

const wanted = named.length === 0 ? TARGETS : ["messages", ...named];
for (const target of TARGETS.filter((name) => wanted.includes(name))) {
  const { build }: { build(): Promise<void> } = await import(`./build/${target}.ts`);
  await build();
}
