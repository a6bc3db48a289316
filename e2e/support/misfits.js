/** Runs in the page, and lists whatever leaves the screen, is cut off, is broken in mid-word or was left unfilled. */
export function misfits() {
  const faults = new Set();
  const screen = document.documentElement.clientWidth;
  const ruler = document.createElement("canvas").getContext("2d");
  const isShown = (element) => element.checkVisibility({ opacityProperty: true });

  function checkField(field) {
    const style = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const text of field.options ? [...field.options].map(({ text }) => text) : [field.placeholder]) {
      if (ruler.measureText(text).width > room + 1) faults.add(`cut off in a field: ${text}`);
    }
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkText(node) {
    const lines = linesOf(node);
    for (let holder = node.parentElement; holder.tagName !== "MAIN"; holder = holder.parentElement) {
      const { display, overflowY } = getComputedStyle(holder);
      if (display === "inline" || display === "contents") continue;
      const box = holder.getBoundingClientRect();
      const isBelow = ({ top, height }) => /hidden|clip/.test(overflowY) && top + height / 2 > box.bottom;
      if (lines.some((line) => line.right > box.right + 1 || line.left < box.left - 1 || isBelow(line))) {
        faults.add(`does not fit: ${node.data}`);
      }
    }
    for (const { 0: word, index } of lines.length > 1
      ? node.data.matchAll(/[a-q]\d+-[a-q]\d+|\p{Script=Latin}+/gu)
      : []) {
      if (linesOf(node, index, index + word.length).length > 1) faults.add(`broken in two: ${word}`);
    }
    if (/\{\w+\}|undefined|NaN/.test(node.data)) faults.add(`not filled in: ${node.data}`);
  }

  if (document.documentElement.scrollWidth > screen) faults.add("the page scrolls sideways");
  // A long name and the tail of the engine's line are cut short on purpose.
  const isOwnText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim() && !/\w{30}/.test(node.data);
  const skipped = ".deck, .deck *, .plot *, svg *, option, .unseen, .continuation *";
  for (const element of [...document.querySelectorAll(`main :not(${skipped})`)].filter(isShown)) {
    if (element.getBoundingClientRect().right > screen + 1)
      faults.add(`off the side: ${element.cloneNode().outerHTML}`);
    if (element.matches("select, [placeholder]")) checkField(element);
    if (getComputedStyle(element).clipPath === "none") [...element.childNodes].filter(isOwnText).forEach(checkText);
  }
  return [...faults];
}
