import { loadLanguage } from "./i18n.js";
import { startRouter } from "./router.js";
import { gameView } from "./views/game.js";
import { homeView } from "./views/home.js";
import { missingView } from "./views/missing.js";
import { setupView } from "./views/setup.js";

await loadLanguage(navigator.languages);
startRouter([
  [/^\/$/, homeView],
  [/^\/new$/, setupView],
  [/^\/g\/([\w-]+)\/?$/, gameView],
  [/^/, missingView],
]);
