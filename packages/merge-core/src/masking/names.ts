// What a name or a value says about being a credential.
import { MASK_PATTERN } from "../tree/unknown.ts";

const anyOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, "|")})`;

/** These count even when run together with another word, as in PGPASSWORD. */
const TELLING = anyOf("password passwd passphrase passcode secret token apikey accesskey secretkey privatekey pwd");
const WHOLE_WORD =
  anyOf(`pass pw auth authorization credentials? creds salt pepper pat jwt cookie requirepass masterauth
  htpasswd passwords apikeys api_keys dockerconfigjson sig psk`);
const KEY_OF =
  anyOf(`api access secret private signing encryption encrypt fernet license licence master account auth app
  client session hmac jwt shared ssh admin service subscription crypto gossip unseal deploy write tls`);
const VARIANT = anyOf("\\d+ value b base encoded hash data string json pem old new prod production staging dev test");

const CREDENTIAL = new RegExp(`(?:${TELLING}|_${WHOLE_WORD}|_${KEY_OF}_key)(?:_${VARIANT}){0,3}$`);
const MENTIONS_CREDENTIAL = new RegExp(`(?:${TELLING}|_${KEY_OF}_key)_|_key(?:_\\d+)?$`);
const ABOUT_A_CREDENTIAL = new RegExp(
  `_${anyOf(`file files filename path dir directory name names namespace ref id url uri endpoint host port type method mode
  ttl timeout interval expiry expiration lifetime seconds minutes hours days length size limit count enabled required policy
  header prefix suffix provider backend store manager project region arn version audience issuer algorithm cmd command env
  source location field label mount volume engine role user username stdin scope format class`)}$`,
);
/** A Secret's name, a checksum, or a key of the kind that looks something up. */
const REFERENCE = new RegExp(
  `^_(?:checksum|no|use|enable|disable|skip|require)_|_${anyOf("pull existing tls cert certs")}_secret$|_` +
    anyOf(`public pub topology label annotation sort partition cache routing object primary foreign index lock group
    config state tag taint idempotency project remote queue row shard s_3`) +
    "_key$",
);
const WORTH_A_LOOK = /pas|pw|secre|token|key|auth|cred|salt|pepper|pat|jwt|cookie|json|sig|psk/i;

/** `dbPassword`, `DB_PASSWORD` and `--db-password` all become `_db_password`. */
const spelled = (name: string): string =>
  `_${name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[a-zA-Z])(?=\d)/g, "_")}`.replace(/[\W_]+/g, "_").toLowerCase();

export function isCredentialName(name: string): boolean {
  if (name.length > 200 || !WORTH_A_LOOK.test(name)) return false;
  const words = spelled(name);
  if (REFERENCE.test(words)) return false;
  if (CREDENTIAL.test(words)) return true;
  // The names of environment variables put the telling word anywhere. Those of fields and flags put it last.
  return /^[A-Z\d_]+$/.test(name) && MENTIONS_CREDENTIAL.test(words) && !ABOUT_A_CREDENTIAL.test(words);
}

const SETTING =
  /^(?:true|false|yes|no|on|off|null|none|nil|enabled|disabled|required|optional|always|never|bearer|basic|[\d.]{1,3}|\d+(?:ms|[smhd]))$/i;
const PATH = /^(?:~|\.{0,2})\/(?:[a-z\d._/-]*|[\w./-]{1,200}\.[a-z]{2,6})$/;
const STAND_IN =
  /^(?:\$[A-Z_][A-Z\d_]*|\$[a-z_]+|\$\([^()]*\)|<[\w -]+>|%\(\w+\)s|(?:vault|op|ref\+\w+|file|arn):\S+)$/;

/** Whether what stands under a credential's name is one, and not a switch, a path or a pointer to the real thing. */
export const couldBeCredential = (value: string): boolean =>
  !SETTING.test(value) && !PATH.test(value) && !STAND_IN.test(value);

/** Parts of a value that stay as they are. */
export const REFERENCES = new RegExp(
  String.raw`${MASK_PATTERN.source}|\$\([A-Z_][A-Z\d_]*\)|\$\{[^{}]{1,200}\}|\{\{[^{}]{1,200}\}\}`,
  "g",
);

/** Whether a value would be the same credential wherever it stood. `postgres` would not: it is also an image. */
export function isDistinctive(value: string): boolean {
  if (value.length < 6) return false;
  if (/^[\d.]+$/.test(value)) return value.length > 15;
  return value.length >= 24 || !/^(?:[A-Za-z]{1,15}|[a-z ._/-]+|[A-Z_]+)$/.test(value);
}

/** Long, and changing between upper case, lower case and digits more often than words do. */
export function looksRandom(value: string): boolean {
  if (!/^[\w+/-]{24,256}={0,2}$/.test(value) || !/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  return /\d/.test(value) && (value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) > value.length * 0.45;
}
