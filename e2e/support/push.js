// A stand-in for a push service and a browser's subscription there. It shares no code with the server.
import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { makeCertificate } from "./https.js";

const bytes = (text) => Buffer.from(text, "base64url");

/** RFC 8291, for a message of one record. */
function decrypt(body, device, auth) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const context = Buffer.concat([Buffer.from("WebPush: info\0"), device.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", device.computeSecret(sender), auth, context, 32);
  const derive = (what, length) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${what}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292. Returns the token's claims, and the key that signed it. */
function checkSignature(header) {
  const [, signed, claims, signature, key] = /^vapid t=([^.]+\.([^.]+))\.([^,]+), k=(.+)$/.exec(header);
  const [x, y] = [1, 33].map((from) => bytes(key).toString("base64url", from, from + 32));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.ok(verify("sha256", Buffer.from(signed), { key: signer, dsaEncoding: "ieee-p1363" }, bytes(signature)));
  return { claims: JSON.parse(bytes(claims)), key };
}

/** A real browser would go to its maker's service. */
function subscribeLocally(json) {
  const subscription = { ...json, toJSON: () => json, unsubscribe: async () => delete localStorage.subscribedWith };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribedWith ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribedWith = applicationServerKey;
    return subscription;
  };
}

/** Restarts the server so that it trusts the stand-in, and makes the device subscribe there. */
export async function pushService(test, server, { page }) {
  const [device, auth, received] = [createECDH("prime256v1"), randomBytes(16), []];
  const { key, cert } = makeCertificate(server.folder);
  const service = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (request, reply) => {
    const data = decrypt(await buffer(request), device, auth);
    received.push({ data, ...checkSignature(request.headers.authorization) });
    reply.writeHead(201).end();
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  test.after(() => void service.close().closeAllConnections());
  const host = `127.0.0.1:${service.address().port}`;
  await server.kill();
  await server.start(["--push-host", host], { SSL_CERT_FILE: cert });

  const keys = { p256dh: device.generateKeys("base64url"), auth: auth.toString("base64url") };
  await page.context().addInitScript(subscribeLocally, { endpoint: `https://${host}/device`, keys });
  await page.context().grantPermissions(["notifications"]);
  return { origin: `https://${host}`, received };
}
