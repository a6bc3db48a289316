// The club's views, in the form that views.test.js takes. Each builds on those before it.
import { ratedGame, seek, signIn, signUp } from "./club.js";

let game, rival;

async function busyClub(phone, server) {
  const [mei, ana] = [
    await signUp(server, "Mei"),
    await signUp(server, "Wolfeschlegelsteinhausenbergerdorff the Elder"),
  ];
  rival = ana;
  for (const [winner, loser] of [
    [mei, ana],
    [ana, mei],
    [mei, ana],
  ])
    game = await ratedGame(server, winner, loser);
  await seek(server, ana, { players: 4, move_days: 14, rules: "hops=long" });
  await seek(server, mei, { move_days: 2, rated: true });
  await server.call("/api/players/recover", { name: mei.name, recovery: mei.recovery });
  await signIn(phone, mei);
  await phone.page.goto("/club");
}

async function takeName(phone) {
  await phone.page.getByLabel("Your name").fill("Bo");
  await phone.press("Take a name");
  await phone.sees("Keep it safe");
}

export const CLUB_VIEWS = {
  naming: { enter: ({ page }) => page.goto("/club"), ready: ".club section .hint" },
  "recovery code": { enter: takeName, ready: ".recovery-code" },
  club: { enter: busyClub, ready: ".club:has(.leaders li) .rows button" },
  profile: { enter: ({ page }) => page.goto("/players/Mei"), ready: ".trend-chart" },
  account: { enter: ({ page }) => page.goto("/account"), ready: ".account .rows button" },
  "rated game": { enter: (phone) => phone.visit(`/g/${game}`), ready: ".result .rating-change" },
  "strangers' chat": {
    async enter(phone, server) {
      const terms = { move_days: 2, rated: true };
      const { game: id } = await seek(server, rival, terms);
      await server.act({ id, token: rival.token }, "chat/phrases", { phrase: "good_luck" });
      await phone.visit(`/g/${id}`);
    },
    presses: ["[role=tab]:nth-child(2)", ".moderation summary"],
    ready: ".moderation[open] select",
  },
  seeking: {
    async enter(phone) {
      await phone.page.goto("/");
      await phone.press("Find an opponent");
      await phone.sees("Keep this page open");
    },
    ready: ".waiting",
  },
};
