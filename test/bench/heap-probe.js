// Loaded into a server that runs with `--expose-gc`. It answers any message with the heap's live bytes.
process.on("message", () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
process.channel.unref();
