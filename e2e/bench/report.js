/** Prints a figure, and has the benchmark exit with status 1 if it misses its limit. */
export function report(line, isMet) {
  console.log(`${isMet ? "ok    " : "MISSED"} ${line}`);
  if (!isMet) process.exitCode = 1;
}
