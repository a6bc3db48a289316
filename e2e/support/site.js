// The static site, on a host that only serves files, under a path of its own.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const FOLDER = process.env.STERNHALMA_SITE ?? fileURLToPath(new URL("../../target/site", import.meta.url));
const PATH = "/family/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Each file's bytes, by its path. */
export function readSite() {
  assert.ok(existsSync(FOLDER), "there is no site: write one with `cargo run --release --example site -- target/site`");
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => statSync(join(FOLDER, name)).isFile());
  return new Map(names.map((name) => [name, readFileSync(join(FOLDER, name))]));
}

export const versionOf = (files) => [...files.keys()].find((name) => name.startsWith("app-")).split("/")[0];

/** The same site as a later release, in which some words have changed. */
export function nextVersion(files, words, newWords) {
  const [old, next] = [versionOf(files), "app-0123456789ab"];
  const rewrite = (bytes) => Buffer.from(String(bytes).replaceAll(old, next).replaceAll(words, newWords));
  const isText = (name) => /\.(js|html|page)$/.test(name);
  const changed = new Map(
    [...files].map(([name, bytes]) => [name.replace(old, next), isText(name) ? rewrite(bytes) : bytes]),
  );
  const digests = JSON.parse(changed.get(`${next}/files.json`));
  for (const name of Object.keys(digests).filter(isText)) {
    digests[name] = `sha256-${createHash("sha256")
      .update(changed.get(posix.join(next, name)))
      .digest("base64")}`;
  }
  return changed.set(`${next}/files.json`, Buffer.from(JSON.stringify(digests)));
}

export class FileHost {
  files = readSite();
  /** The compressed size of each file that it has sent. */
  sent = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  static async for(test) {
    const host = new FileHost();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    test.after(() => host.stop());
    host.origin = `http://127.0.0.1:${host.#server.address().port}`;
    host.address = host.origin + PATH;
    return host;
  }

  #answer({ url }, response) {
    const path = new URL(url, this.origin).pathname;
    const name = path.startsWith(PATH) && (path.slice(PATH.length) || "index.html");
    if (!this.files.has(name)) return response.writeHead(404).end();
    const body = gzipSync(this.files.get(name));
    this.sent.set(name, body.length);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    response.end(body);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
