import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// Both the page and the host run this. A page on plain HTTP has no `crypto.subtle`, so the ciphers are a library's.

export const SALT_BYTES = 16;
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
/** Messages are filled up to a multiple of this with spaces, so that their lengths do not tell them apart. */
const BLOCK_BYTES = 512;
const SPACE = 0x20;

/** Each end sends one first, so no two connections have the same keys and a recording cannot be played back. */
export function freshSalt(): Uint8Array<ArrayBuffer> {
  return randomBytes(SALT_BYTES);
}

/** One end of a connection. HKDF-SHA256 gives each direction a key for ChaCha20-Poly1305, whose nonce counts the messages. */
export class Cipher {
  private readonly keys: Readonly<Record<"page" | "host", Uint8Array>>;
  private sent = 0;
  private heard = 0;

  /** `secret` is the link's, or the seat's token. */
  constructor(
    private readonly end: "page" | "host",
    secret: string,
    salts: Readonly<Record<"page" | "host", Uint8Array>>,
  ) {
    const salt = concatBytes(salts.page, salts.host);
    const keyOf = (sender: string): Uint8Array =>
      hkdf(sha256, utf8ToBytes(secret), salt, utf8ToBytes(`battleship ${sender}`), KEY_BYTES);
    this.keys = { page: keyOf("page"), host: keyOf("host") };
  }

  encrypt(json: string): Uint8Array<ArrayBuffer> {
    const bytes = utf8ToBytes(json);
    const padded = new Uint8Array(BLOCK_BYTES * Math.ceil(bytes.length / BLOCK_BYTES)).fill(SPACE);
    padded.set(bytes);
    return chacha20poly1305(this.keys[this.end], nonceOf(this.sent++)).encrypt(padded);
  }

  /** Nothing unless this is the other end's next message, just as it was sent. */
  decrypt(bytes: Uint8Array): string | undefined {
    const key = this.keys[this.end === "page" ? "host" : "page"];
    try {
      return new TextDecoder().decode(chacha20poly1305(key, nonceOf(this.heard++)).decrypt(bytes));
    } catch {
      return undefined;
    }
  }
}

function nonceOf(count: number): Uint8Array {
  const nonce = new Uint8Array(NONCE_BYTES);
  new DataView(nonce.buffer).setBigUint64(NONCE_BYTES - 8, BigInt(count));
  return nonce;
}
