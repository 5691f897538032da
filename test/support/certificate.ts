import { generateKeyPairSync, sign } from "node:crypto";

/** A certificate that signs itself, in the least DER that OpenSSL takes. */
export function certificate() {
  const der = (tag, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const size = body.length;
    const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
    return Buffer.from([tag, ...length, ...body]);
  };
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const algorithm = der(0x30, der(6, [0x2a, 0x86, 0x48, 0xce, 0x3d, 4, 3, 2]));
  const name = der(0x30, der(0x31, der(0x30, der(6, [0x55, 4, 3]), der(12, "127.0.0.1"))));
  const dates = der(0x30, der(0x17, "200101000000Z"), der(0x18, "99990101000000Z"));
  const body = der(
    0x30,
    der(2, [1]),
    algorithm,
    name,
    dates,
    name,
    publicKey.export({ type: "spki", format: "der" }),
  );
  const signed = der(0x30, body, algorithm, der(3, [0], sign("sha256", body, privateKey)));
  return {
    cert: `-----BEGIN CERTIFICATE-----\n${signed.toString("base64").replace(/.{64}(?=.)/g, "$&\n")}\n-----END CERTIFICATE-----\n`,
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
