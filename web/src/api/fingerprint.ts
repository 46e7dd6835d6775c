import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256, in hex. It avoids crypto.subtle, which a page served over plain HTTP lacks. */
export const fingerprint = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
