/** A corner's clock, in the state that `selector` describes. */
export const clockOf = ({ page }, corner, selector = "") =>
  page.locator(`.seat-clock[data-corner="${corner}"]${selector}`);

export async function secondsOn(device, corner) {
  const parts = (await clockOf(device, corner).locator("b").innerText()).split(":");
  return parts.reduce((sum, part) => 60 * sum + Number(part), 0);
}
