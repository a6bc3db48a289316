// Tells a browser that lacks what the page needs. Very old ones must be able to read this, so it is ES5, and no module.
/* eslint-disable no-var */
(function () {
  var STYLES = ["selector(:has(a))", "(height: 1svh)", "(container-type: size)", "(overflow: clip)"];
  var hasStyles = "CSS" in window && CSS.supports(STYLES.join(" and "));
  var hasScripts = "AbortSignal" in window && "timeout" in AbortSignal && "findLast" in Array.prototype;
  var notice = document.getElementById("too-old");
  if (!notice || (hasStyles && hasScripts)) return;

  var wanted = (navigator.languages || [navigator.language]).concat("en");
  for (var i = 0; i < wanted.length; i++) {
    var line = notice.querySelector('[lang|="' + wanted[i].split("-")[0].toLowerCase() + '"]');
    if (!line) continue;
    line.removeAttribute("hidden");
    notice.removeAttribute("hidden");
    return;
  }
})();
