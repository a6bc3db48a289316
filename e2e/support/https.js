// A reverse proxy that ends TLS in front of a test's server, with a certificate of its own making.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";

/** Returns the files of a key, and of a certificate for loopback. */
export function makeCertificate(folder) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1";
  const uses = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  execFileSync("openssl", [...request.split(" "), ...uses, "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key, cert };
}

/** Returns what `open` takes, for a device that comes through it. */
export async function behindHttps(test, server) {
  const { key, cert } = makeCertificate(server.folder);
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    const inner = connect(server.port, "127.0.0.1");
    outer.on("error", () => inner.destroy()).pipe(inner);
    inner.on("error", () => outer.destroy()).pipe(outer);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  test.after(() => void proxy.close());
  return { origin: `https://127.0.0.1:${proxy.address().port}`, ignoreHTTPSErrors: true };
}
