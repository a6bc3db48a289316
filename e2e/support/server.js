// Runs the real binary on a free port, with a data folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./until.js";

export const BINARY =
  process.env.STERNHALMA ?? fileURLToPath(new URL("../../target/debug/sternhalma", import.meta.url));

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "sternhalma-e2e-"));
  #process;
  #flags;
  #binary;

  /** Starts a server that lasts as long as the test, with no games unless it is given a database. */
  static async for(test, flags = [], database, binary = BINARY) {
    const server = new Server(await freePort(), flags, binary);
    test.after(() => server.remove());
    if (database) {
      mkdirSync(join(server.folder, "data"));
      writeFileSync(join(server.folder, "data", "games.db"), database);
    }
    await server.start();
    return server;
  }

  constructor(port, flags, binary) {
    this.#binary = binary;
    this.port = port;
    this.origin = `http://127.0.0.1:${port}`;
    this.#flags = flags;
  }

  async start(moreFlags = [], variables = {}) {
    const flags = [
      "serve",
      "--no-open",
      "--port",
      String(this.port),
      "--data",
      join(this.folder, "data"),
      ...this.#flags,
      ...moreFlags,
    ];
    const env = { ...process.env, ...variables };
    const child = (this.#process = spawn(this.#binary, flags, { env, stdio: ["ignore", "ignore", "pipe"] }));
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    await once(child, "spawn");
    await until("the server to answer", () => {
      if (child.exitCode !== null) throw new Error(`the server stopped: ${log}`);
      return fetch(`${this.origin}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }

  async kill() {
    if (this.#process?.pid && this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async call(path, body, token) {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(this.origin + path, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  /** Creates a game as a script would, and returns its id and token. */
  create(game) {
    return this.call("/api/games", { first: 1, ...game });
  }

  /** Posts to one of a game's routes as a player. */
  act({ id, token }, path, body = {}) {
    return this.call(`/api/games/${id}/${path}`, body, token);
  }

  state(id) {
    return this.call(`/api/games/${id}`);
  }

  /** Waits until a person has a move to choose, or the game is over. */
  nextChoice(id) {
    return until("a person's turn or the end", async () => {
      const state = await this.state(id);
      const mover = state.seats.find(({ corner }) => corner === state.turn);
      return (state.over || (mover.kind === "human" && state.legal[0] !== "pass")) && state;
    });
  }

  async move({ id, token }, move) {
    const { played } = await this.state(id);
    return this.call(`/api/games/${id}/moves`, { move, ply: played.length }, token);
  }
}
