import { profileOf } from "@codereach/languages";
import type { FileProblem } from "@codereach/model";

const SECRET_NAMES = [
  /^\.env([._-].+|rc)?$|\.env$|^\.dev\.vars$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
  /\.(key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|tfvars|tfvars\.json|tfstate)$/,
  /^([._]netrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials|\.s3cfg|\.boto|\.dockercfg|\.vault-token|kubeconfig)$/,
  /^\.?(credentials|secrets?)(\.(json|ya?ml|toml|ini|properties|xml|csv))?$/,
  /^client_secret.*\.json$/,
];
const SECRET_PATHS = /(^|\/)(\.docker\/config\.json|\.kube\/config)$/;
/** What editors, merges and people add to the name of a copy. */
const COPY = /^#|(?:[~#]|\.(?:bak|backup|old|orig|save|swp|tmp)| copy(?: \d+)?| \(\d+\))+$/g;
const TEMPLATE = /[._-](example|sample|template|dist|defaults|schema)(\.|$)/;

const SECRET_TEXTS = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|[A-Za-z-]{1,20}: .{0,100}\n){1,40}[A-Za-z0-9+/]{40}/,
  /^[ \t]*(?:\/\/\S{1,200}:)?_(?:authToken|auth|password)[ \t]*=[ \t]*["']?[\w+/=-]{8}/m,
  /^[ \t]*npmAuthToken:[ \t]*["']?[\w+/=-]{8}/m,
  /aws_secret_access_key[ \t]*=[ \t]*(?![\w+/]*EXAMPLE)[A-Za-z0-9+/]{40}/i,
];

export const CREDENTIALS: FileProblem = {
  code: "CREDENTIALS",
  message: "It looks like it holds credentials, so it is not stored. Set CODEREACH_INDEX_CREDENTIALS=true to index it.",
};

export function hasSecretName(path: string): boolean {
  const name = path
    .slice(path.lastIndexOf("/") + 1)
    .toLowerCase()
    .replace(COPY, "");
  const named = SECRET_NAMES.some((pattern) => pattern.test(name)) && !TEMPLATE.test(name);
  return (named || SECRET_PATHS.test(path)) && !profileOf(path);
}

/** Source code is exempt: the keys in it are nearly always a test's, and leaving it out would cut the graph. */
export const hasSecretText = (path: string, text: string): boolean =>
  !profileOf(path) && SECRET_TEXTS.some((pattern) => pattern.test(text));
