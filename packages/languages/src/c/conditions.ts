/** What is known of the macros of one build: true where one is defined, false where it is not. */
export type Build = (macro: string) => boolean | undefined;

/** Undefined where it depends on a macro of which nothing is known. */
type Truth = boolean | undefined;

interface Platform {
  /** Matches a word in the path of a file that is built only there. */
  path: RegExp;
  macros: RegExp;
}

const UNIX = /^(__unix(__)?|__GNUC__)$/;
const PLATFORMS = {
  windows: { path: /^(win|win32|win64|windows|msvc)$/, macros: /^(_*WIN(32|64)_*|_MSC_VER|_WINDOWS)$/ },
  apple: { path: /^(darwin|apple|macos|macosx|osx)$/, macros: /^(__APPLE__|__MACH__|__GNUC__)$/ },
  linux: { path: /^(linux|unix|posix)$/, macros: new RegExp(`^__linux(__)?$|${UNIX.source}`) },
} satisfies Record<string, Platform>;

const RARE_PLATFORMS =
  /^_+(\w+BSD|DragonFly|sun|AIX|MVS|PASE|CYGWIN|MSYS|MINGW(32|64)|ANDROID|HAIKU|QNX|hpux|EMSCRIPTEN|Fuchsia|BORLANDC|OS2|VMS|WIN32_WCE)_*$/;

export type PlatformName = keyof typeof PLATFORMS;

/** The platform that a path names, as `src/win/fs.c` and `env_posix.cc` do. */
export function platformOf(path: string): PlatformName | undefined {
  const words = path.toLowerCase().split(/[^a-z\d]+/);
  return (Object.keys(PLATFORMS) as PlatformName[]).find((name) => words.some((it) => PLATFORMS[name].path.test(it)));
}

/** A build knows the macros of compilers and platforms. It is for Linux unless something says otherwise. */
export const usualBuild =
  (isCpp: boolean, platform: PlatformName = "linux"): Build =>
  (macro) => {
    if (macro === "__cplusplus") return isCpp;
    if (PLATFORMS[platform].macros.test(macro)) return true;
    const isForeign = RARE_PLATFORMS.test(macro) || Object.values(PLATFORMS).some(({ macros }) => macros.test(macro));
    return isForeign || macro === "__OBJC__" ? false : undefined;
  };

const MAX_WORDS = 600;

/** The value of an `#if` expression. Arithmetic is not worked out. */
export function truthOf(condition: string, build: Build): Truth {
  const words = (condition.match(/&&|\|\||[!=<>]=|\w+|[^\s\\]/g) ?? []).filter((word) => word !== "defined");
  if (words.length > MAX_WORDS) return undefined;
  let at = 0;
  const operand = (): Truth => {
    const word = words[at++] ?? "";
    if (word === "!") {
      const inner = operand();
      return inner === undefined ? undefined : !inner;
    }
    if (word !== "(") return /^\d/.test(word) ? Number.parseInt(word, 10) !== 0 || word.includes("x") : build(word);
    const inner = either();
    at++;
    return inner;
  };
  const compared = (): Truth => {
    const left = operand();
    const operator = words[at];
    const end = at;
    while (at < words.length && !/^(&&|\|\||\))$/.test(words[at] ?? "")) {
      if (words[at] === "(") operand();
      else at++;
    }
    // An undefined macro counts as 0, which is below every version.
    return at === end || (left === false && operator?.startsWith(">")) ? left : undefined;
  };
  const chain = (mark: string, part: () => Truth, decisive: boolean): Truth => {
    const parts = [part()];
    while (words[at] === mark && ++at) parts.push(part());
    return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
  };
  const either = (): Truth => chain("||", () => chain("&&", compared, false), true);
  return either();
}
