// What other browsers lack or ration, imitated in Chromium.
import assert from "node:assert/strict";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import { DESKTOP } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

function age() {
  const query = new URLSearchParams(location.search);
  Object.defineProperty(navigator, "languages", { value: [query.get("locale")] });
  if (query.get("lacks") === "scripts") delete AbortSignal.timeout;
  if (query.get("lacks") === "styles") CSS.supports = (condition) => !condition.includes(":has");
}

scenario("a browser that is too old is told so, in its own language", async ({ open }) => {
  const { page } = await open();
  await page.addInitScript(age);
  // The oldest browsers run no modules.
  await page.route("**/main.js", (route) => route.abort());
  const locales = [...Object.keys(LANGUAGES).map((tag) => [tag, tag]), ["zh-CN", "zh-Hans"], ["ko", "en"]];
  for (const [index, [locale, language]] of locales.entries()) {
    await page.goto(`/?locale=${locale}&lacks=${index % 2 ? "styles" : "scripts"}`);
    const line = page.locator("#too-old p:visible");
    assert.equal(await line.getAttribute("lang"), language);
    assert.match(await line.innerText(), /Safari 16\.4.*Chrome 108.*Firefox 121/);
  }
  await page.goto("/?locale=en");
  assert.equal(await page.locator("#too-old").isVisible(), false);
});

function rationAddresses() {
  let times = [];
  for (const name of ["pushState", "replaceState"]) {
    const change = history[name];
    history[name] = (...args) => {
      times = [...times.filter((time) => time > Date.now() - 30_000), Date.now()];
      if (times.length > 100) throw new DOMException("more than 100 times per 30 seconds", "SecurityError");
      change.apply(history, args);
    };
  }
}

scenario("the address follows any number of changes within Safari's ration", async ({ open }) => {
  const { page } = await open(DESKTOP);
  await page.addInitScript(rationAddresses);
  await page.goto("/analysis?moves=d1-e5");
  // Until the engine has finished, the board writes its own address.
  await page.locator(".best-moves[aria-busy=false]").waitFor();
  const changes = await page.evaluate(async () => {
    const { replaceAddress } = await import("/js/address.js");
    const shown = new Set();
    for (let step = 1; step <= 300; step++) {
      replaceAddress(`/analysis?step=${step}`);
      shown.add(location.search);
    }
    return shown.size;
  });
  assert.ok(changes > 10 && changes < 100, `${changes} changes were made at once`);
  await until("the last address", () => page.url().endsWith("step=300"));

  const leftFor = await page.evaluate(async () => {
    const [{ replaceAddress }, { navigate }] = await Promise.all([import("/js/address.js"), import("/js/router.js")]);
    for (let step = 1; step <= 300; step++) replaceAddress(`/learn?step=${step}`);
    replaceAddress("/new");
    navigate("/");
    return location.pathname;
  });
  assert.equal(leftFor, "/");
  await page.goBack();
  assert.equal(new URL(page.url()).pathname, "/new");
});

scenario("what is kept in the history, for want of storage, stays within that ration too", async ({ open }) => {
  const { page } = await open();
  await page.addInitScript(rationAddresses);
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { value: undefined }));
  await page.goto("/nowhere");
  await page.locator(".plain-layout").waitFor();
  const count = async (times) => {
    const { keep, saveKept } = await import("/js/keep.js");
    const kept = keep("test", { count: 0, holes: new Map() });
    for (; times > 0; times--) {
      kept.holes.set("i5", ++kept.count);
      saveKept();
    }
    return [kept.count, kept.holes.get("i5")];
  };
  await page.evaluate(count, 300);
  await page.reload();
  await page.locator(".plain-layout").waitFor();
  assert.deepEqual(await page.evaluate(count, 0), [300, 300]);
});

scenario("no socket is tried until the server answers again", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human", "human"] }));
  await phone.page.locator("[data-connection=live]").waitFor();
  let [sockets, questions] = [0, 0];
  phone.page.on("websocket", () => sockets++);
  phone.page.on("requestfailed", (request) => request.url().endsWith("/api/server") && questions++);
  await server.kill();
  await until("three questions over HTTP", () => questions >= 3);
  assert.equal(sockets, 0);
  await server.start();
  await phone.page.locator("[data-connection=live]").waitFor();
  assert.equal(sockets, 1);
});
