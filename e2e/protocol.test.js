import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PROTOCOL, describeProtocol } from "./support/protocol.js";
import { Server } from "./support/server.js";

test("the page's wire types are the server's", async (context) => {
  const fresh = await describeProtocol(await Server.for(context));
  assert.ok(readFileSync(PROTOCOL, "utf8") === fresh, "web/protocol.d.ts is stale: run `npm run protocol`");
});
