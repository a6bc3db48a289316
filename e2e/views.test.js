// Every view, in every language, under axe, and at the sizes of a phone on its side and of 200% zoom.
import assert from "node:assert/strict";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import { audit } from "./support/audit.js";
import { PHONE, PHONE_SIDEWAYS, ZOOMED } from "./support/browser.js";
import { entryOf, remember, resignedGame, today } from "./support/memory.js";
import { CLUB_VIEWS } from "./support/club-views.js";
import { EVENT_VIEWS } from "./support/event-views.js";
import { misfits } from "./support/misfits.js";
import { TABLE_VIEWS, TEAM_VIEWS } from "./support/table-views.js";
import { BESIDE_THE_LAST_HOLE, LADDER, lostGame } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder";

const openTable = (server) => server.create({ seats: ["human", "open", "open"], rules: "hops=long", move_seconds: 60 });

async function room(server) {
  const seats = ["human", "open", "computer:1", "computer:1", "computer:1", "computer:1"];
  const game = await server.create({ seats, colours: [5, 1, 2, 3, 4, 6], move_seconds: 3600 });
  const { token } = await server.call(`/api/games/${game.id}/join`, { name: LONG_NAME });
  await server.call(`/api/games/${game.id}/chat`, { text: "Hej!" }, token);
  await server.call(`/api/games/${game.id}/offers`, { kind: "draw" }, token);
  return game;
}

async function fullTable(page) {
  await page.goto("/new");
  await page.locator("[name=players]").last().check();
  await page.getByLabel("Who takes seat 2").selectOption("open");
}

async function reviewOwnGame(phone, server) {
  const game = await lostGame(server);
  await phone.host(game);
  await phone.visit(`/g/${game.id}/review`);
  await phone.sees("Practise your mistakes");
}

async function openVariations(phone) {
  await phone.visit("/analysis");
  await phone.openRecord(`1. d1-e5 n1-m5?! {${LONG_NAME} played this.} (1... n4-m9 2. b1-f4 (2. d4-e8))`);
  await phone.page.locator(".tree .aside").first().waitFor();
}

/**
 * `enter` goes to the view once. Each time that it is drawn, each of `presses` is waited for and pressed, and then
 * `ready` is waited for.
 */
const PLAYING = {
  home: { enter: ({ page }) => page.goto("/"), ready: ".masthead a" },
  "set-up": { enter: ({ page }) => fullTable(page), ready: ".seat-row:nth-child(6)" },
  guest: { enter: async (phone, server) => phone.visit(`/g/${(await openTable(server)).id}`), ready: ".lobby .rules" },
  invitation: { enter: async (phone, server) => phone.host(await openTable(server)), ready: ".lobby .share input" },
  room: {
    enter: async (phone, server) => phone.host(await room(server)),
    presses: [".toolbar button:last-child:not([aria-disabled=true])", "[role=tab]:nth-child(2)"],
    ready: ".chat-log li",
  },
  end: { enter: async (phone, server) => phone.host(await lostGame(server)), ready: "[data-ended]" },
  chain: {
    enter: async (phone, server) =>
      phone.host(await server.create({ seats: ["human", "computer:1"], position: LADDER })),
    presses: ["e7", "g7", "i5"].map((hole) => `[data-mine] [data-hole=${hole}]`),
    ready: ".chain-bar:not([hidden])",
  },
  "losing move": {
    async enter(phone, server) {
      await phone.host(await server.create({ seats: ["human", "human"], position: BESIDE_THE_LAST_HOLE }));
    },
    presses: ["e5", "d1"].map((hole) => `[data-mine] [data-hole=${hole}]`),
    ready: "[data-prompt=question]:not([hidden]) p",
  },
  solitaire: {
    enter: async (phone, server) => phone.host(await server.create({ seats: ["human"] })),
    ready: ".par dd",
  },
  games: { enter: ({ page }) => page.goto("/"), ready: ".games a" },
};

/** Games of every kind, and all that the first screen remembers. */
async function regular({ page }, server) {
  const games = [await lostGame(server), await room(server), await openTable(server)];
  games.push(await resignedGame(server), await resignedGame(server), await server.create({ seats: ["human"] }));
  const seats = ["human", "human", "open", "computer:1", "computer:4", "computer:8"];
  const notes = (index) => ({
    reviewed: { moves: 2, accuracy: { 1: 20 * index } },
    title: index === 3 ? LONG_NAME : "",
  });
  await remember(page, {
    ...Object.fromEntries(games.map((game, index) => entryOf(game, notes(index)))),
    progress: { beaten: 5, days: [today() - 1, today() - 2] },
    household: {
      people: [{ name: LONG_NAME, colour: 3 }],
      last: { seats, names: ["Ada", LONG_NAME, null, null, null, null], colours: [1, 2, 3, 4, 5, 6] },
    },
  });
}

const RETURNING = {
  returning: {
    enter: (phone, server) => regular(phone, server).then(() => phone.page.goto("/")),
    ready: "section .games a",
  },
  ladder: { enter: ({ page }) => page.goto("/ladder"), ready: ".passed" },
  library: {
    enter: ({ page }) => page.goto("/library"),
    presses: [".count[aria-busy=false]", ".shelf li:has(.score) > button"],
    ready: ".shelf input",
  },
  deleted: {
    enter: async ({ page }, server) => {
      const games = await Promise.all(Object.keys(LANGUAGES).map(() => resignedGame(server)));
      await remember(page, Object.fromEntries(games.map((game) => entryOf(game))));
      await page.goto("/library");
    },
    presses: [".count[aria-busy=false]", ".shelf li > button", ".shelf .actions button"],
    ready: ".notice-bar button",
  },
};

const LEARNING = {
  lesson: { enter: (phone) => phone.visit("/learn?step=3"), presses: [".below > .actions button"], ready: ".arrow" },
  puzzle: { enter: (phone) => phone.visit("/puzzles/1"), presses: [".below > .actions button"], ready: ".highlight" },
  review: {
    enter: async (phone, server) => phone.visit(`/g/${(await lostGame(server)).id}/review`),
    presses: [".moments button"],
    ready: ".arrow",
  },
  lead: { enter: reviewOwnGame, presses: [".measure label:last-child input"], ready: ".scale" },
  puzzles: { enter: ({ page }) => page.goto("/puzzles"), ready: "a[href$=mistakes]", folded: true },
  mistake: {
    enter: (phone) => phone.visit("/puzzles/mistakes").then(() => phone.press("Solution")),
    ready: ".arrow",
  },
  daily: { enter: (phone) => phone.visit("/puzzles/daily"), ready: ".streak" },
  variations: { enter: openVariations, ready: ".tree .aside .aside" },
  analysis: { enter: (phone) => phone.visit("/analysis"), ready: ".best-moves strong" },
  editor: { enter: (phone) => phone.visit("/analysis").then(() => phone.press("Set up")), ready: ".editor" },
  missing: { enter: ({ page }) => page.goto("/nowhere"), ready: ".plain-layout" },
};

/** Runs in the page: picks a language, and lays out every tab and fold at once so that one look takes them all in. */
async function show({ language, presses = [], ready, folded }) {
  async function find(selector) {
    for (const start = Date.now(); !document.querySelector(selector); await new Promise((go) => setTimeout(go, 10))) {
      if (Date.now() - start > 60_000) throw new Error(`no ${selector} in: ${document.body.innerText}`);
    }
    return document.querySelector(selector);
  }
  /** The page's guard stops the click on a control that has just taken another's place. */
  async function press(selector) {
    let hasLanded = false;
    while (!hasLanded) {
      await new Promise(requestAnimationFrame);
      const control = await find(`:is(${selector}):not([aria-disabled=true])`);
      control.addEventListener("click", () => (hasLanded = true), { once: true, capture: true });
      control.click();
    }
  }
  // Painting wood and glass takes most of the time, and they hold no words.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(".deck { display: none }");
  document.adoptedStyleSheets = language === "en" ? [] : [unpainted];
  const picker = await find(".language select");
  picker.value = language;
  picker.dataset.old = "";
  picker.dispatchEvent(new Event("change"));
  await find(`:root[lang="${language}"] .language select:not([data-old]):focus`);
  for (const selector of presses) await press(selector);
  await find(ready);
  for (const tab of document.querySelectorAll("[role=tab]:not([hidden])")) await press(`[id="${tab.id}"]`);
  for (const panel of document.querySelectorAll("[role=tabpanel]")) {
    panel.hidden = false;
    panel.style.minHeight = "9rem";
  }
  for (const fold of document.querySelectorAll(folded ? "details:first-child" : "details")) fold.open = true;
  scrollTo(0, 0);
}

async function look(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  return (await page.evaluate(misfits)).map((fault) => `${name}: ${fault}`);
}

async function checkViews(views, { server, open, context }) {
  const phone = await open();
  const { page } = phone;
  for (const [name, { enter, ...steps }] of Object.entries(views)) {
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "light" });
    await enter(phone, server);

    await context.test(`${name} fits in every language`, async () => {
      const faults = [];
      for (const language of [...Object.keys(LANGUAGES).filter((tag) => tag !== "en"), "en"]) {
        await page.evaluate(show, { language, ...steps });
        faults.push(...(await look(page, `${name}.${language}`)));
        await page.setViewportSize(PHONE_SIDEWAYS.viewport);
        faults.push(...(await page.evaluate(misfits)).map((fault) => `${name}.${language}, sideways: ${fault}`));
        await page.setViewportSize(PHONE.viewport);
      }
      assert.deepEqual(faults, []);
    });

    await context.test(`${name} passes axe in light, and in dark at 200%`, async () => {
      await audit(phone, name);
      await page.setViewportSize(ZOOMED.viewport);
      await page.emulateMedia({ colorScheme: "dark" });
      assert.deepEqual(await look(page, `${name}.zoomed`), []);
      await audit(phone, name);
    });
  }
}

scenario("the views for playing", (tools) => checkViews(PLAYING, tools));
scenario("the views for coming back", (tools) => checkViews(RETURNING, tools));
scenario("the cards of a table", (tools) => checkViews(TABLE_VIEWS, tools));
scenario("the views of teams", (tools) => checkViews(TEAM_VIEWS, tools));
scenario("the views for learning", (tools) => checkViews(LEARNING, tools));
scenario("the views of the club", (tools) => checkViews(CLUB_VIEWS, tools));
scenario("the views of an event", (tools) => checkViews(EVENT_VIEWS, tools));
