// Set phrases, free chat, blocks and reports, as two strangers meet them.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { seek, signIn, signUp } from "./support/club.js";
import { scenario } from "./support/suite.js";

scenario("strangers exchange phrases, chat once both agree, and can block and report", async ({ server, open }) => {
  const [mei, ana] = [await signUp(server, "Mei"), await signUp(server, "Ana")];
  const [phone, other] = await Promise.all([open(), open({ ...PHONE, locale: "sv-SE" })]);
  await seek(server, mei, { move_days: 3 });
  const { game } = await seek(server, ana, { move_days: 3 });
  for (const [device, who] of [
    [phone, mei],
    [other, ana],
  ]) {
    await signIn(device, who);
    await device.visit(`/g/${game}`);
    await device.openTab("Chat");
  }
  await phone.press("Good luck!");
  await other.page.locator(".chat-log").getByText("Lycka till!").waitFor();

  const line = phone.page.getByLabel("Say something");
  await phone.page.getByLabel("Free chat").check();
  await other.sees("Mei slog på fri chatt.");
  assert.ok(await line.isHidden());
  await other.page.getByLabel("Fri chatt").check();
  await line.waitFor();
  await server.act({ id: game, token: ana.token }, "chat", { text: "Rude <b>words</b>" });
  await phone.sees("Rude <b>words</b>");

  await phone.page.getByText("Block or report Ana").click();
  await phone.page.getByLabel("What happened?").fill("See the chat.");
  await phone.press("Report");
  await phone.sees("Your report has gone");
  const { player } = await server.call("/api/me/export", undefined, mei.token);
  assert.deepEqual(
    player.reports.map(({ about, note, game }) => [about, note, game]),
    [["Ana", "See the chat.", game]],
  );
  await phone.press("Block");
  await phone.sees("You will not be paired");
  await other.press("Hej!");
  await other.isTold("blivit blockerad");

  await phone.page.goto("/players/Ana");
  await phone.page.getByText("Block or report Ana").click();
  await phone.button("Unblock").waitFor();
  await phone.page.goto("/account");
  await phone.press("Unblock");
  await phone.page.getByText("Blocked players").waitFor({ state: "detached" });
  await other.press("Hej!");
  await other.page.locator(".chat-log").getByText("Hej!").waitFor();
});
