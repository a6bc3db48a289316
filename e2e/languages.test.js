import assert from "node:assert/strict";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import swedish from "../crates/sternhalma-server/web/js/lang/sv.js";
import { DESKTOP, PHONE, ZOOMED } from "./support/browser.js";
import { lostGame } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario("each player in a room has their own language, from the browser or by choice", async ({ server, open }) => {
  const [anna, mei] = [await open({ ...PHONE, locale: "de-AT" }), await open({ ...PHONE, locale: "zh-CN" })];
  await anna.host(await server.create({ seats: ["human", "open"] }));
  await mei.visit(`/g/${anna.gameId}`);
  await mei.press("作为蓝方加入");
  await anna.myTurn();
  await anna.tap("d1");
  await anna.tap("i5");
  await anna.hears("Kein Schritt und kein Kettensprung führt von d1 nach i5.");
  await anna.tap("e5");
  await mei.hears("红方从 d1 走到 e5。");

  await mei.page.getByLabel("语言").selectOption("Svenska");
  await mei.sees("Din tur");
  await mei.page.reload();
  await mei.sees("Röd gick från d1 till e5.");
  assert.equal(await mei.page.locator("html").getAttribute("lang"), "sv");
  assert.equal(await mei.page.title(), "Din tur · Sternhalma");
});

scenario("a bad record or rule is explained in the player's language", async ({ open }) => {
  const phone = await open({ ...PHONE, locale: "es-MX" });
  await phone.page.goto("/");
  for (const [record, words] of [
    ["d1-e5\ni5-i6", "Línea 2: No se puede jugar i5-i6. No hay ninguna ficha en i5."],
    ['[Rules "blocking=sawp"]', "La regla «blocking=sawp» no existe. ¿Querías decir «blocking=swap»?"],
    ['[First "2"]', "La posición es imposible. Le toca a Punta 2, pero no tiene fichas."],
    ["{nada}", "No se puede abrir el archivo. No contiene etiquetas ni jugadas."],
  ]) {
    const file = { name: "partida.halma", mimeType: "text/plain", buffer: Buffer.from(record) };
    await phone.page.locator("[type=file]:not([name=backup])").setInputFiles(file);
    await phone.sees(words);
  }
  await phone.page.goto("/analysis?rules=hops=long,hops=short");
  await phone.sees("La regla «hops» aparece dos veces");
});

scenario("changing the language keeps the choices of the set-up", async ({ open }) => {
  const { page } = await open();
  await page.goto("/new");
  await page.getByLabel("Name for seat 1").fill("Zoé");
  await page.getByLabel("Time limit").selectOption("60");
  await page.getByLabel("Language").selectOption("Français");
  assert.equal(await page.getByLabel("Nom pour la place 1").inputValue(), "Zoé");
  assert.equal(await page.getByLabel("Limite de temps").inputValue(), "60");
});

const speak = (device, language) => device.page.locator(".language select").selectOption(language);

scenario("changing the language keeps a guest's name, and a game's tab, side and moment", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open"] });
  const phone = await open();
  await phone.visit(`/g/${game.id}`);
  await phone.page.getByLabel("Your name").fill("Åsa");
  await speak(phone, "sv");
  await phone.press("Gå med som Blå");
  await phone.sees("Åsa");
  await server.move(game, "d1-e5");
  await server.call(`/api/games/${game.id}/chat`, { text: "Hej!" }, game.token);
  await phone.move("n1-m5");
  await phone.openTab(swedish["tab.chat"]);
  await phone.sees("Hej!");
  await phone.openTab(swedish["tab.more"]);
  await phone.press(swedish["tool.turnBoard"]);
  await phone.press(swedish["step.first"]);
  await phone.sees("Drag 0 av 2");

  await speak(phone, "en");
  await phone.sees("Move 0 of 2");
  await phone.sees("Turn the board");
  await phone.sees("Away");
  const top = async (hole) => (await phone.hole(hole).boundingBox()).y;
  assert.ok((await top("a1")) > (await top("q1")));
  assert.equal(await phone.page.locator("[data-unread]").count(), 0);
});

scenario("changing the language keeps the place in a lesson and a puzzle", async ({ server, open }) => {
  const phone = await open();
  await phone.visit("/learn?step=6");
  await until("the task", () => phone.mayMove());
  await phone.tap("m8");
  await phone.tap("n3");
  await phone.sees("does not pay");
  await speak(phone, "sv");
  await phone.sees(swedish["lesson.block.done"]);
  await phone.press(swedish["lesson.next"]);
  await speak(phone, "en");
  await phone.sees("You are ready");

  const { puzzles } = await server.call("/api/puzzles");
  const { number } = puzzles.find(({ kind, grade }) => kind === "finish" && grade === "medium");
  const { solution, position } = await server.call(`/api/puzzles/${number}`);
  const route = solution[0].split("-");
  await phone.visit(`/puzzles/${number}`);
  await phone.tap(route[0]);
  await phone.tap(route.at(-1));
  await phone.sees("3 moves left.");
  await speak(phone, "sv");
  await phone.sees(swedish["puzzle.movesLeft"].other.replace("{count}", 3));
  await phone.press(swedish["tool.undo"]);
  await until("the puzzle's start", () => phone.shows(position));
});

scenario("changing the language keeps a second try in a review, and a half-made position", async ({ server, open }) => {
  const phone = await open();
  await phone.visit(`/g/${(await lostGame(server)).id}/review`);
  await phone.press("Go through the key moments");
  await phone.press("Try again");
  await phone.sees("Find a better move");
  await speak(phone, "sv");
  await phone.sees(swedish["retry.title"]);
  await phone.tap("m5");
  await phone.tap("n1");
  await phone.sees(swedish["retry.best"]);

  await phone.visit("/analysis");
  await phone.press(swedish["editor.open"]);
  await phone.tap("d1");
  await speak(phone, "en");
  await phone.press("Analyse");
  await phone.sees("Red has 9.");
});

scenario("every headline fits beside the clock, in every language and colour", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human", "human"], move_seconds: 300 }));
  await phone.page.locator(".clock").waitFor();
  const clipped = await phone.page.evaluate(async (tags) => {
    const [{ loadLanguage, t }, { COLOURS }] = [await import("/js/i18n.js"), await import("/js/board/colours.js")];
    const heading = document.querySelector(".status h1");
    const keys = ["yourTurn", "sharedTurn", "theirTurn", "thinking", "lookingBack", "halted"].map(
      (name) => `status.${name}`,
    );
    const clipped = [];
    for (const tag of tags) {
      await loadLanguage(tag);
      for (const key of [...keys, "result.wins", "result.youWin", "result.computerWins"]) {
        for (const colour of COLOURS) {
          heading.textContent = t(key, { name: t(`colour.${colour}`), ply: 188, total: 288 });
          if (heading.scrollWidth > heading.clientWidth) clipped.push(heading.textContent);
        }
      }
    }
    return clipped;
  }, Object.keys(LANGUAGES));
  assert.deepEqual(clipped, []);
});

scenario("the tools stay in one row in the narrowest column, in every language", async ({ server, open }) => {
  const desk = await open(ZOOMED);
  await desk.host(await server.create({ seats: ["human", "human"] }));
  for (const tag of Object.keys(LANGUAGES)) {
    await speak(desk, tag);
    await desk.page.locator(`:root[lang="${tag}"] .language select:focus`).waitFor();
    const tops = await desk.page.locator(".toolbar > *").evaluateAll((tools) => tools.map((tool) => tool.offsetTop));
    assert.deepEqual(tops, Array(7).fill(tops[0]), tag);
  }
});

scenario("the board stays put after the first move of solitaire, in every language", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human"] }));
  for (const tag of Object.keys(LANGUAGES)) {
    await speak(phone, tag);
    await phone.page.locator(`:root[lang="${tag}"] .language select:focus`).waitFor();
    const shift = await phone.page.locator(".status").evaluate((status) => {
      const before = status.offsetHeight;
      status.querySelector(".detail").replaceChildren();
      return before - status.offsetHeight;
    });
    assert.equal(shift, 0, tag);
  }
});

scenario("a review and the analysis board take typed moves, and say where pegs are", async ({ server, open }) => {
  const desk = await open(DESKTOP);
  const { keyboard } = desk.page;
  const game = await lostGame(server);
  await desk.visit(`/g/${game.id}/review`);
  await desk.press("Go through the key moments");
  await desk.press("Try again");
  await desk.sees("Find a better move");
  await keyboard.type("2mm5 n1\n");
  await desk.hears(/^Blue’s pegs are on g1, g2, .* The goal is a1, /);
  await desk.hears("That’s the best move!");

  await desk.visit("/analysis");
  await desk.hole("a1").focus();
  await keyboard.type("md1 e5\n");
  await desk.hears("Red stepped from d1 to e5.");
  await keyboard.press("Escape");
  await keyboard.press("1");
  await desk.hears(/^Red’s pegs are on .* d4, and e5\./);
});
