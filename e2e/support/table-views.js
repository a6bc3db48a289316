// The cards that a table puts before its players, in the form that views.test.js takes.
import { linkFor, table } from "./room.js";
import { ONE_MOVE_FROM_WINNING_OF_THREE, STUCK_SOLITAIRE } from "./strategy.js";

const SEATS_TAB = "[role=tab]:nth-child(3)";
const card = (name) => `[data-prompt=${name}]:not([hidden]) p`;

async function replaced(server) {
  const [ada, mei] = await table(server, ["Mei"]);
  const link = { id: ada.id, token: (await server.act(ada, "seats/4/link")).token };
  return [mei, { id: ada.id, token: (await server.act(link, "claim")).token }];
}

export const TABLE_VIEWS = {
  "who resigns": {
    async enter(device, server) {
      await device.host(await server.create({ seats: Array(3).fill("human"), names: ["Ana", "Ana", "Omar"] }));
    },
    presses: [".toolbar button:last-child:not([aria-disabled=true])"],
    ready: card("question"),
  },
  "seat tools": {
    async enter(device, server) {
      const game = await server.create({ seats: ["human", "human"], names: ["Ada", "Mei"] });
      await linkFor(server, game, 4);
      await device.host(game);
    },
    presses: [SEATS_TAB, ".seat .actions button"],
    ready: ".seat-link .hint:not(:empty)",
  },
  clocks: {
    async enter(device, server) {
      await device.host(await server.create({ seats: Array(3).fill("human"), clock: { seconds: 600, increment: 5 } }));
    },
    ready: ".seat-clock b:not(:empty)",
  },
  "lost seat": {
    async enter(device, server) {
      const [ada, mei] = await table(server, ["Mei"]);
      await server.act(ada, "seats/4/computer");
      await device.host(mei);
    },
    ready: card("lostSeat"),
  },
  "wanted seat": {
    async enter(device, server) {
      const [mei, newcomer] = await replaced(server);
      await device.host(newcomer);
      await device.page.locator("[data-presence=away]").waitFor();
      await server.act(mei, "seats/4/reclaim");
    },
    ready: card("wantedSeat"),
  },
  rematch: {
    async enter(device, server) {
      const [ada] = await table(server, ["Mei", "Omar"], { position: ONE_MOVE_FROM_WINNING_OF_THREE });
      await server.move(ada, "m5-n1");
      await server.act(ada, "offers", { kind: "rematch" });
      await device.host(ada);
    },
    ready: "[data-prompt=offer] button:nth-child(3)",
  },
  "result of a series": {
    async enter(device, server) {
      const names = ["Ada", "Wolfeschlegelsteinhausenbergerdorff the Elder", null];
      const game = await server.create({
        seats: Array(3).fill("human"),
        names,
        position: ONE_MOVE_FROM_WINNING_OF_THREE,
      });
      await server.move(game, "m5-n1");
      game.id = (await server.act(game, "offers", { kind: "rematch" })).rematch;
      await server.move(game, "m5-n1");
      await device.host(game);
    },
    ready: ".result .wins",
  },
  paused: {
    async enter(device, server) {
      const game = await server.create({ seats: ["human", "human"], move_seconds: 3600 });
      await server.act(game, "pause", { paused: true });
      await device.host(game);
    },
    ready: card("paused"),
  },
  "too late": {
    enter: async (device, server) => device.visit(`/g/${(await table(server, ["Mei"]))[0].id}?seat=4`),
    ready: card("tooLate"),
  },
  halt: {
    enter: async (device, server) => device.host(await server.create({ seats: ["computer:1"], ...STUCK_SOLITAIRE })),
    ready: card("halt"),
  },
};

const HANDICAPS = { head_starts: [0, 10, 0, 0], seat_hints: [false, true, false, false] };
const twoAgainstTwo = (server) =>
  server.create({ seats: Array(4).fill("human"), names: ["Ada", "Mei", "Bo", null], rules: "teams=2", ...HANDICAPS });

async function setUp({ page }, players, way) {
  await page.goto("/new?invite");
  await page.getByRole("radio", { name: players, exact: true }).check();
  await page.getByLabel(way).check();
}

export const TEAM_VIEWS = {
  "set-up of three colours each": { enter: (device) => setUp(device, "2", "Three colours each"), ready: ".several" },
  "set-up of three pairs": { enter: (device) => setUp(device, "6", "Three pairs"), ready: "fieldset.team" },
  "two against two": {
    enter: async (device, server) => device.host(await twoAgainstTwo(server)),
    presses: [".toolbar button:last-child:not([aria-disabled=true])"],
    ready: card("question"),
  },
  "guest with three colours": {
    async enter(device, server) {
      const seats = ["human", "open", "human", "open", "human", "open"];
      await device.visit(`/g/${(await server.create({ seats, rules: "teams=2", whole_teams: true })).id}`);
    },
    ready: ".lobby .rules",
  },
  "playing on": {
    async enter(device, server) {
      const [ada, mei] = await table(server, ["Mei", "Omar"], { position: ONE_MOVE_FROM_WINNING_OF_THREE });
      await server.move(ada, "m5-n1");
      await device.host(mei);
    },
    ready: "[data-prompt=ending] .wide",
  },
};
