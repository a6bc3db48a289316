import { hasServer } from "./build.js";
import { loadSeeking } from "./home/club.js";
import { keepOffline } from "./install.js";
import { startRouter } from "./router.js";
import { tabSeek } from "./storage.js";
import { loadPreferredLanguage } from "./ui/language.js";
import { lazy } from "./views/lazy.js";
import { gameView } from "./views/game.js";
import { homeView } from "./views/home.js";
import { missingView } from "./views/missing.js";

/** @type {[RegExp, import("./router.js").View][]} */
const CLUB = [
  [/^\/club$/, lazy(() => import("./views/club.js").then((it) => it.clubView), "css/club.css", "css/seek.css")],
  [/^\/account$/, lazy(() => import("./views/account.js").then((it) => it.accountView), "css/club.css")],
  [
    /^\/players\/([^/]+)$/,
    lazy(
      () => import("./views/profile.js").then((it) => it.profileView),
      "css/club.css",
      "css/seek.css",
      "css/chart.css",
    ),
  ],
  [
    /^\/events$/,
    lazy(() => import("./views/new-event.js").then((it) => it.newEventView), "css/setup.css", "css/events.css"),
  ],
  [/^\/e\/(\w+)\/?$/, lazy(() => import("./views/event.js").then((it) => it.eventView), "css/events.css")],
  [
    /^\/e\/(\w+)\/screen$/,
    lazy(
      () => import("./views/event-screen.js").then((it) => it.eventScreenView),
      "css/events.css",
      "css/event-screen.css",
    ),
  ],
];

const hasCookie = hasServer && location.protocol === "https:";
const seats = hasCookie && import("./seat-cookie.js").then((it) => it.restoreSeats(), console.error);
await Promise.all([loadPreferredLanguage(), seats]);
startRouter([
  [/^\/$/, homeView],
  [/^\/learn$/, lazy(() => import("./views/lesson.js").then((it) => it.lessonView), "css/practice.css")],
  [/^\/puzzles\/?$/, lazy(() => import("./views/puzzles.js").then((it) => it.puzzlesView), "css/practice.css")],
  [/^\/puzzles\/(\d+|daily)$/, lazy(() => import("./views/puzzle.js").then((it) => it.puzzleView), "css/practice.css")],
  [/^\/ladder$/, lazy(() => import("./views/ladder.js").then((it) => it.ladderView), "css/ladder.css")],
  [
    /^\/library$/,
    lazy(() => import("./views/library.js").then((it) => it.libraryView), "css/library.css", "css/chart.css"),
  ],
  [
    /^\/puzzles\/mistakes$/,
    lazy(() => import("./views/mistakes.js").then((it) => it.mistakesView), "css/practice.css"),
  ],
  [/^\/new$/, lazy(() => import("./views/setup.js").then((it) => it.setupView))],
  [/^\/g\/([\w-]+)\/?$/, gameView],
  [/^\/g\/([\w-]+)\/review$/, lazy(() => import("./views/review.js").then((it) => it.reviewView), "css/coach.css")],
  [
    /^(?:\/g\/([\w-]+))?\/analysis$/,
    lazy(() => import("./views/analysis.js").then((it) => it.analysisView), "css/coach.css"),
  ],
  ...(hasServer ? CLUB : []),
  [/^/, missingView],
]);
void keepOffline();
if (tabSeek()) void loadSeeking().then(({ resumeSeek }) => resumeSeek(), console.error);
