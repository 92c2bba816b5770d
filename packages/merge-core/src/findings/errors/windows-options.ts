import { fields } from "./checks.ts";
import { dnsSubdomain, syntax } from "./syntax.ts";

const NET_BIOS_DOMAIN = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/;
const DNS_DOMAIN = /^[a-z\d](?:[-a-z\d]{0,61}[a-z\d])?(?:\.[a-z\d](?:[-a-z\d]{0,61}[a-z\d])?)*$/i;

function isUserName(text: string): boolean {
  const [user = "", domain, ...rest] = text.split("\\").toReversed();
  if (rest.length > 0 || /\p{Cc}/u.test(text)) return false;
  if (domain !== undefined && (domain.length >= 256 || !(NET_BIOS_DOMAIN.test(domain) || DNS_DOMAIN.test(domain))))
    return false;
  return user.length <= 104 && !/^[. ]*$/.test(user) && !/["/:;|=,+*?<>@[\]]/.test(user);
}

const userName = syntax("invalid-name", "a Windows user name", isUserName, "Write `user` or `DOMAIN\\user`.");
const credentialSpec = syntax(
  "invalid-value",
  "a credential spec",
  (text) => text !== "" && text.length <= 64 * 1024,
  "Give from 1 byte to 64 KiB.",
);

export const windowsOptions = fields({
  gmsaCredentialSpecName: dnsSubdomain,
  gmsaCredentialSpec: credentialSpec,
  runAsUserName: userName,
});
