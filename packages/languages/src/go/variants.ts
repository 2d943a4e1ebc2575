import type { Unit } from "../linker/facts.js";

const UNIXES = "aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris".split(" ");
const SYSTEMS = [...UNIXES, "js", "plan9", "wasip1", "windows", "zos"];
const PROCESSORS = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm".split(
  " ",
);
const IMPLIED: Record<string, string> = { android: "linux", illumos: "solaris", ios: "darwin" };
const MAX_FREE_TAGS = 6;
const MAX_WORDS = 400;

const constraints = new WeakMap<Unit, string>();

/** When a file is built: its go:build line and the suffixes of its name, as one expression. Empty for always. */
export function constraintOf(unit: Unit): string {
  const constraint = constraints.get(unit) ?? readConstraint(unit);
  constraints.set(unit, constraint);
  return constraint;
}

function readConstraint(unit: Unit): string {
  const suffixes = unit.path
    .replace(/^.*\/|(_test)?\.go$/g, "")
    .split("_")
    .slice(1);
  const processor = PROCESSORS.includes(suffixes.at(-1) ?? "") ? suffixes.pop() : undefined;
  const system = SYSTEMS.find((name) => name === suffixes.at(-1));
  const lines = unit.file.traits.filter((trait) => trait.startsWith("build ")).map((trait) => `(${trait.slice(6)})`);
  return [...lines, system, processor].filter(Boolean).join(" && ");
}

function holds(words: readonly string[], isSet: (tag: string) => boolean): boolean {
  let at = 0;
  const operand = (): boolean => {
    const word = words[at++] ?? "";
    if (word === "!") return !operand();
    if (word !== "(") return isSet(word);
    const inner = either();
    at++;
    return inner;
  };
  const both = (): boolean => {
    let result = operand();
    while (words[at] === "&&" && ++at) result = operand() && result;
    return result;
  };
  const either = (): boolean => {
    let result = both();
    while (words[at] === "||" && ++at) result = both() || result;
    return result;
  };
  return either();
}

/**
 * How far the nearest build that satisfies a constraint is from linux/amd64 without tags; infinite when there is none.
 * A constraint that is too large to try out is taken to hold.
 */
export function distanceFromDefault(constraint: string): number {
  const words: string[] = constraint.match(/&&|\|\||[!()]|[\w.]+/g) ?? [];
  const isPlatform = (word: string): boolean => word === "unix" || SYSTEMS.includes(word) || PROCESSORS.includes(word);
  const tags = [...new Set(words.filter((word) => /^\w/.test(word) && !isPlatform(word)))];
  if (words.length === 0 || tags.length > MAX_FREE_TAGS || words.length > MAX_WORDS) return 0;
  const processors = [...PROCESSORS.filter((name) => name === "amd64" || words.includes(name)), ""];
  let nearest = Infinity;
  for (let set = 0; set < 1 << tags.length; set++) {
    const chosen = tags.filter((_, index) => set & (1 << index));
    const changes = tags.filter((tag) => chosen.includes(tag) !== /^(go1\.\d+|gc)$/.test(tag)).length;
    for (const system of SYSTEMS) {
      for (const processor of processors) {
        const distance = changes + Number(system !== "linux") + Number(processor !== "amd64");
        const on = [...chosen, system, processor, IMPLIED[system], UNIXES.includes(system) && "unix"];
        if (distance < nearest && holds(words, (tag) => on.includes(tag))) nearest = distance;
      }
    }
  }
  return nearest;
}
