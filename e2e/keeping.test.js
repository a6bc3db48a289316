// What a player has entered outlasts a reload, going back and a change of language.
import assert from "node:assert/strict";
import { table } from "./support/room.js";
import { scenario } from "./support/suite.js";

function blockTabStorage() {
  Object.defineProperty(window, "sessionStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

for (const isBlocked of [false, true]) {
  const name = `a half-typed line and what has been read are kept${isBlocked ? ", with the tab's storage blocked" : ""}`;
  scenario(name, async ({ server, open }) => {
    const [ada, mei] = await table(server, ["Mei"]);
    await server.act(mei, "chat", { text: "Hello" });
    const phone = await open();
    const { page } = phone;
    if (isBlocked) await page.addInitScript(blockTabStorage);
    await phone.host(ada);
    const [unread, line] = [page.locator("[data-unread]"), page.locator(".chat input")];
    await unread.waitFor();
    await phone.openTab("Chat");
    await phone.openTab("Rules");

    let typed = "";
    for (const leaveAndReturn of [
      () => page.reload(),
      async () => {
        await page.locator(".brand").click();
        await page.locator(".masthead").waitFor();
        await page.goBack();
      },
      async () => {
        await page.locator(".language select").selectOption("sv");
        await page.locator(":root[lang=sv] .language select:focus").waitFor();
      },
    ]) {
      await page.locator("[role=tab]").nth(1).click();
      await line.fill((typed += "la"));
      await page.locator("[role=tab]").nth(3).click();
      await leaveAndReturn();
      await page.locator("[data-presence=away]").waitFor({ state: "attached" });
      assert.equal(await unread.count(), 0);
      assert.equal(await line.inputValue(), typed);
    }
    await server.act(mei, "chat", { text: "Still there?" });
    await unread.waitFor();
  });
}

scenario("a line that was sent is not kept, and may hold a pasted tab", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei"]);
  const phone = await open();
  await phone.host(ada);
  await phone.openTab("Chat");
  const line = phone.page.getByLabel("Say something");
  await line.fill("one\ttwo");
  await line.press("Enter");
  await phone.page.getByLabel("Messages").getByText("one two").waitFor();
  await phone.page.waitForFunction(() => document.querySelector(".chat input").value === "");
  await phone.page.reload();
  assert.equal(await line.inputValue(), "");
});

scenario("what was kept in a form that the page cannot use is dropped", async ({ open }) => {
  const phone = await open();
  await phone.visit("/puzzles/1");
  await phone.page.addInitScript(() => {
    const spoil = ([key, text]) => [key, text.includes('"lines"') ? '{"lines": 7}' : text];
    sessionStorage["sternhalma.kept"] = JSON.stringify(JSON.parse(sessionStorage["sternhalma.kept"]).map(spoil));
    window.wasSpoilt = sessionStorage["sternhalma.kept"].includes(": 7}");
  });
  await phone.page.reload();
  assert.equal(await phone.page.evaluate(() => window.wasSpoilt), true);
  await phone.button("Hint").waitFor();
});
