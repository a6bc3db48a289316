// Writes the page's wire types from the server's own description of its API. `npm run protocol` runs it.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { Server } from "./server.js";

export const PROTOCOL = new URL("../../crates/sternhalma-server/web/protocol.d.ts", import.meta.url);

const bannerComment = `// The server's wire types. docs/http.md says which route takes which.
// Generated from /api/openapi.json by \`cargo build && npm run protocol\`.`;

/** A reference with a description beside it would become a second copy of its type. */
const separate = (_, schema) =>
  schema?.$ref && schema.description ? { description: schema.description, allOf: [{ $ref: schema.$ref }] } : schema;

export async function describeProtocol(server) {
  const { components } = await server.call("/api/openapi.json");
  const $defs = JSON.parse(
    JSON.stringify(components.schemas).replaceAll("#/components/schemas/", "#/$defs/"),
    separate,
  );
  const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
  return compile({ anyOf, $defs }, "Wire", { bannerComment, additionalProperties: false, style: { printWidth: 120 } });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  let stop;
  try {
    writeFileSync(PROTOCOL, await describeProtocol(await Server.for({ after: (action) => (stop = action) })));
  } finally {
    await stop?.();
  }
}
