// WebKitGTK, by WebDriver. It has no headless mode, so it gets a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "../server.js";
import { PATIENCE_MS, until } from "../until.js";
import { findProgram } from "./find.js";

async function stop(child) {
  if (child?.kill()) await once(child, "exit");
}

async function startDisplay() {
  const flags = ["-displayfd", "1", "-screen", "0", "1920x1400x24", "-nolisten", "tcp"];
  const child = spawn(findProgram("XVFB", ["Xvfb"]), flags, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const number of createInterface(child.stdout)) return { child, name: `:${number}` };
  throw new Error("Xvfb did not start");
}

function client(origin) {
  return async (path, body, method = body ? "POST" : "GET") => {
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const { value } = await (await fetch(origin + path, { method, body: JSON.stringify(body), signal })).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
}

async function fit(call, { width, height }) {
  const measure = () => call("/execute/sync", { script: "return [innerWidth, innerHeight]", args: [] });
  const [outer, inner] = [await call("/window/rect"), await measure()];
  await call("/window/rect", { width: width + outer.width - inner[0], height: height + outer.height - inner[1] });
  await until("WebKit's window to take its size", async () => (await measure())[1] === height);
}

/** Runs in the page. WebDriver reports no errors, so they are collected from the first look at each page. */
function takeFaults() {
  if (!window.faults) {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => window.faults.push(violatedDirective));
  }
  return window.faults.splice(0);
}

function tabs(call, size, onFault) {
  let front;
  return async () => {
    const handle = front ? (await call("/window/new", { type: "window" })).handle : await call("/window");
    async function inTab(path, body) {
      if (front !== handle) await call("/window", { handle: (front = handle) });
      return call(path, body);
    }
    await fit(inTab, size);
    return {
      open: (url) => inTab("/url", { url }),
      reload: () => inTab("/refresh", {}),
      async evaluate(script, args) {
        const both = `return Promise.all([(${takeFaults})(), (${script})(...arguments)])`;
        const [faults, result] = await inTab("/execute/sync", { script: both, args });
        faults.forEach(onFault);
        return result;
      },
      clickAt(x, y) {
        const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        const actions = [{ type: "pointerMove", x, y }, ...presses];
        return inTab("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      screenshot: async () => Buffer.from(await inTab("/screenshot"), "base64"),
    };
  };
}

export async function webkit(size, onFault) {
  const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const [display, port] = [await startDisplay(), await freePort()];
  const env = { ...process.env, DISPLAY: display.name, GDK_BACKEND: "x11" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const stopAll = () => stop(driver).then(() => stop(display.child));
  try {
    const origin = `http://127.0.0.1:${port}`;
    await until("WebKit's driver", () => client(origin)("/status").catch(() => false));
    const alwaysMatch = { timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS } };
    const { sessionId } = await client(origin)("/session", { capabilities: { alwaysMatch } });
    const call = client(`${origin}/session/${sessionId}`);
    return { newTab: tabs(call, size, onFault), close: () => call("", undefined, "DELETE").finally(stopAll) };
  } catch (error) {
    await stopAll();
    throw error;
  }
}
