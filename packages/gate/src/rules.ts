import { fromProfiles } from "@codereach/languages";
import type { Route } from "./intents.js";
import { type Rule, rule } from "./rule.js";
import { listOf, relation } from "./sentence-shapes.js";
import { ALL, docWords, IT, KINDS, LITERAL, NAME, NUMBER, PARTS, PATH, SHOW, WHO, WHOLE } from "./vocabulary.js";

const r = String.raw;

const ENDPOINTS = "(?:endpoints|routes|rpcs)";
const LIBRARIES = "(?:(?:third[- ]party|external|direct) (?:packages|modules)|libraries|dependencies|deps|crates)";
/** Whatever is done to a name is a use of it, apart from saying what it is or writing about it. */
const DONE_TO = r`(?!(?:defin|declar|implement|locat|document|explain|describ|mention|hard-?cod|spell|test|cover)ed)(?:\w+ed|(?:re|un|over)?(?:set|read|written|built|bound|sent|run)|thrown|caught)`;
const SERVICES = "(?:micro)?services?";
/** No command is given for all tests but some. */
const HOW_TO_RUN = r`(?!.*\b(?:except|but|without|excluding|skipping)\b)(?:(?:how (?:to|\w+ (?:i|we|you)) )?(?:(?:re-?)?run|execute)|(?:what(?:'s| is) )?(?:the |what |which )?command (?:to |for |that )?(?:run|execut)\w*)(?: just| only)?`;

/** These routes are about one kind of thing, and a rule tries them only if the request names that kind. */
export const NOUN_OF_ROUTE: Partial<Record<Route, RegExp>> = {
  repositories: /\b(?:repos|repositories|which repo\w*)\b/i,
  services: new RegExp(r`\b${SERVICES}\b`, "i"),
  uncalledEndpoints: new RegExp(r`\b${ENDPOINTS}\b`, "i"),
  unmatchedRequests: /\b(?:requests|urls|no (?:route|endpoint|handler))\b/i,
  owners: /\b(?:own|codeown|maintain|responsible|review|know)/i,
  cycles: /\b(?:circular|cycl\w+|loops?)\b/i,
};

/**
 * The usual wording of each question, which says where its subject stands. Other wordings need no rule: the weights of
 * their words choose an intent, and `DEFAULT_READINGS` its route. No rule names a word of any one repository.
 */
// biome-ignore format: one rule and one wording to a line
export const sentenceRules = fromProfiles((): readonly Rule[] => [
  // The session and history
  rule("once-more", ["again"], "show that again",
    r`^(?:\w+ ){0,3}(?:that|it|those|this|same \w+|the (?:last|previous|same) \w+)(?: \w+){0,2} (?:again|once more)$|^again$`,
    r`^(?:re-?run|repeat|re-?do) (?:\w+ ){0,2}?(?:that|last|previous|earlier|same)\b.*`),
  rule("who-and-when", ["owners", "history"], "who owns src/billing",
    r`\b(?:who|which team|what team) (?:owns|maintains|is responsible for|should review|knows(?: about)?)\b(?<subject>.*)`,
    r`\b(?:(?:code ?)?owners?|maintainers?) (?:of|for) (?<subject>${PATH}|${NAME}|${WHOLE})$`,
    r`\b(?:who (?:\w+ ){0,2}?(?:touched|changed|modified|edited|wrote|added|introduced)|git log|blame|history (?:of|for)) ${IT}`),

  // A repository as a whole
  rule("overview", ["overview"], "what is this repository",
    r`^(?:what(?:'s| is| does)|explain|describe|summari[sz]e) ${WHOLE}(?: about| for| do)?$`,
    r`^(?:${SHOW} )?(?:an? |the )?(?:\S+ )?(?:overview|tour|entry ?points)(?: of ${WHOLE})?$|^wh\w+ (?:are the )?(?:\w+ )?entry ?points$`,
    r`\b(?:lay of the land|start reading|where (?:do|should) i start$|new (?:here|to ${WHOLE})|how (?:do i|to|can i) run ${ALL}tests$)`,
    r`^how are ${ALL}tests run$|^(?:what(?:'s| is) )?${ALL}(?:\w+ )?test (?:command|script|runner)$`,
    r`^(?:(?:do we|does ${WHOLE}) have|are there) (?:any |an? )?(?:unit |automated )?(?:tests|test suite)(?: at all| in ${WHOLE})?$`,
    r`^(?:what|which) (?:languages|frameworks)(?: and \w+)? (?:does ${WHOLE} use|are used|is ${WHOLE} written in)`),
  rule("hotspots", ["hotspots"], "where are the hotspots",
    r`\b(?:hot ?spots|riskiest (?:files|code)|most churn|(?:files|code) changes? (?:the )?most(?: often)?)\b(?<subject>.*)`),
  rule("architecture", ["cycles", "repositories", "services", "modules"], "are there import cycles",
    r`\b(?:(?:circular|cyclic\w*) (?:imports?|dep\w+)|(?:import|dependency|module|package|service) (?:cycles?|loops?|graph|diagram))\b`,
    r`\b(?:(?:dependencies|imports|calls(?= \w+ ${ALL}${SERVICES})) (?:between|among)|depend on each other|services (?:communicate|interact))\b`,
    listOf("(?:micro)?services")),
  rule("endpoints", ["endpoints"], "what handles POST /orders/7",
    r`^(?:(?:what|who|which)(?: \w+)? (?:handles|serves)|where is|(?:\w+ ){0,3}handler (?:of|for)) (?<subject>(?:get|post|put|patch|delete) (?:/|${PATH})\S*)(?: \w+ed)?$`,
    listOf(`(?<!(?:unused|uncalled|dead) )${ENDPOINTS}`)),
  rule("packages", ["packages"], "which version of left-pad do we use",
    r`^(?:(?:which|what)(?:'s| is)?|${SHOW})(?: the)? versions? of (?<subject>(?:the )?\S+)(?: \S+){0,8}$`,
    r`^(?:(?:which|what)(?:'s| is)? )?(?:the )?(?:(?:minimum|lowest|oldest|required|supported) )+(?<subject>\S+) versions?(?: \S+){0,4}$`,
    r`^(?:which|what) (?<subject>\S+) (?:versions?(?: \S+){0,8}|(?:package|library|crate) (?:do we use|is used))$`,
    r`^(?:do we|does ${WHOLE}) (?:\w+ )?(?:depend on|require) (?<subject>\S+)(?: (?:already|yet|anywhere))?$`,
    r`^(?:which|what) (?:packages )?(?:(?:do we|does ${WHOLE}) (?:depend on|require)|(?<=packages )(?:do we use|are installed))`,
    listOf(r`${LIBRARIES}(?! (?:of|for|does) (?!${WHOLE}))`)),
  rule("unused", ["unmatchedRequests", "uncalledEndpoints", "unused", "references"], "functions in src/ that nothing uses",
    r`\b(?:unused|uncalled|unreferenced|unmatched|dead (?:code|${PARTS}|${ENDPOINTS})|orphan\w*|(?:no|zero) (?:callers|route|endpoint)$)`,
    r`\b(?:nothing|nobody|no one|never) (?:\w+ )?(?:use[sd]?|call(?:s|ed)?|references|import(?:s|ed))\b`),

  // The graph around a symbol
  rule("what-breaks", ["impact"], "what breaks if I rename parseConfig",
    r`\b(?:what|which|who|anything)(?: \S+){0,4} (?:breaks?|affected|impacted)\b|\b(?:blast radius|impact of|safe to (?:delete|remove|rename|change))\b`),
  rule("run-tests", ["testCommand"], "how do I run just ParserTest",
    r`^${HOW_TO_RUN} ${ALL}(?:tests? (?:(?:in|under|of|from|for|class|file|suite|case) )?(?:the )?)?(?<subject>\S+(?: in \S+)?|(?:\S+ ){1,3}(?:tests?|class|suite|file))(?: only| alone)?$`),
  rule("tests-reaching", ["tests", "bundle"], "which tests cover parseConfig",
    r`\b(?:(?:which|what) )?(?:tests?|specs?)\b.{0,40}?\b(?:cover|exercis|catch|hit|touch|reach|call|(?:re-?)?run\b|fail if|break if)\w* ${IT}`,
    r`^(?:where |how )?(?:is|are) ${IT} (?:tested|covered)\b`,
    r`^(?:${SHOW} |where are |(?:is|are) there (?:an? )?)?${ALL}(?:existing )?tests? (?:for|of|about) ${IT}`,
    r`^(?:${SHOW} )?${ALL}(?<subject>${NAME} tests(?: (?:for|with) .+)?)$`,
    r`^${HOW_TO_RUN} ${ALL}tests (?:for|of) ${IT}`),
  rule("call-path", ["callPath"], "how does main reach parseConfig",
    r`\b(?:path|chain|trace|flow|get|calls?|hops) (?:from|between) ${IT} (?:to|and) (?<other>.+)`,
    r`^(?:how )?(?:does|can) (?<subject>(?:the )?\S+) (?:\w+ ){0,2}?(?:(?<!^how .*)call|reach|get to|lead to|end up \w+) (?<other>.+)`),
  relation("who-extends", "subclasses of Node", "extend, implement, inherit from, derive from, subclass, override, satisfy",
    ["sub-?class(?:es)?, sub-?types, implementations, implement[eo]rs, descendants, children, overrides, (?<!call )(?:class )?hierarchy", "subtypes", "grep"],
    ["super-?class(?:es)?, super-?types?, (?:base|parent) (?:class(?:es)?|types?), ancestors, parents, inheritance chain", "supertypes"],
    r`\bderived from ${IT}`),
  relation("who-imports", "what modules depend on the core package", "import, depend on, rely on, require, pull in",
    ["importers, depend[ae]nts", "importers", "impact", "grep"],
    ["dependencies, imports", "imports", "callees"]),
  relation("who-calls", "who calls parseConfig", "call, invoke, instantiate, construct, talk to",
    ["callers?, call[ -]?sites?, invocations?, calls, call hierarchy", "callers", "references", "grep"],
    ["callees, call graph, outgoing calls", "callees"]),
  relation("who-uses", "where is MAX_RETRIES used", "use, reference",
    ["usages?, uses, users, consumers, references?, refs", "references", "importers", "grep"],
    ["templates", "callees", "imports"],
    r`^(?:what|which) templates? (?:does|do) (?<actor>.+) (?:render|include)$`,
    r`^${WHO} (?:reads?|writes?|sets?|assigns?|renders?|includes?|loads?|runs?|starts?|executes?|launch(?:es)?) (?<subject>(?:the )?(?:template )?(?:${PATH}|${NAME}).*)`,
    r`^where (?:is|are) (?<subject>(?:\w+ ){0,2}(?:${NAME}|${PATH})(?: \w+)?) ${DONE_TO}(?: (?:or|and) \w+)?(?: (?:in|outside) .+)?$`),

  // Text, files and source
  rule("text-occurs", ["grep"], "find where the timeout value 30000 appears",
    r`^(?:e?grep|rg|ag|ack|git grep|\w+ search(?=:)|regexp?):?(?: -\S+)*(?: for)? ${IT}`,
    r`\b(?:search|look|scan)(?: \S+){0,3}? for (?:the words )?(?<subject>\S+(?: \S+){0,2}?)(?<other> (?:in|under|across) .+)?$`,
    r`\b(?:occurrences?|mentions?) of ${IT}|\bthe (?:word|typo) (?<other>\S+)`,
    r`\b(?:where|everywhere|does|is)\b${IT}\b(?:appears?|occurs?|mentioned|shows? up|hard-?coded|spelled)\b(?<other>.{0,40})$`,
    r`\b(?:files?|lines?|comments?|docs|readme|changelog|templates|tests|anything) (?:\w+ ){0,2}?(?:contain(?:s|ing)?|mention(?:s|ing)?|documents?|matching|says?) (?!the \S+ ${KINDS}$)${IT}`,
    r`${LITERAL}|^(?![${NAME}\w]+$|${PATH}$)\S+$|^\d\S*$|^${NUMBER}(?: \S+){0,3}$`),
  rule("members", ["outline", "tree"], "what methods does Parser have",
    r`^(?:what|which|how many)(?: \w+){0,2} ${PARTS} (?:does|do|are|is|exist|live)\b${IT}|^what does (?<other>.+) (?:export|expose|contain)$`,
    r`^(?:${SHOW} )?${ALL}(?:(?!unused|dead)\w+ )?(?:outline|skeleton|${PARTS})(?: and \w+)? (?:(?:defined|declared|exported) )?(?:of|in|on|from|under|inside) ${IT}`,
    r`^(?:${SHOW} )?${ALL}(?<subject>${NAME}|\S+ ${KINDS}) ${PARTS}$`),
  rule("what-is-in", ["tree", "outline"], "what is in src/router",
    r`^(?:${SHOW} )?(?:what(?:'?s| is| lives)? (?:in|inside|under)|ls|tree|files in|contents of) (?!my |the stag)${IT}`),
  rule("files-named", ["glob"], "find files named *.config.json",
    r`^find (?:(?<other>[^\s.-]\S*) )?.*-i?name (?<subject>\S+)`,
    r`\bfiles? (?:named|called|ending (?:in|with)|starting with) ${IT}`,
    r`^(?:${SHOW} |where are )?${ALL}(?<subject>(?!new |dirty |\w+ed )\S+) files(?: (?:in|under) (?<other>\S+))?$`),
  rule("file-lines", ["file"], "show lines 10-40 of src/app", r`^(?=.*${PATH}).*(?:\blines? \d|\d lines).*`),
  rule("definition", ["definition", "file", "outline", "tree", "grep"], "where is parse_config defined",
    r`^(?:${SHOW} )?(?:where|how|what)(?:'?s| is| are| does| do)? ${IT} (?:defined|declared|look like)\b(?<other>.*)`,
    r`\b(?:definition|declaration|source(?: code)?|body|implementation|signature|${docWords()}|constructor|parameters|value) (?:of|for) ${IT}`,
    r`^(?:show|print|open|read|cat)(?: me)? (?<subject>(?:the )?(?:${NAME}|${PATH}|\S+ ${KINDS}\b).*)`,
    r`^(?!(?:recap|continue|more|diff|status)$)\S+$|^(?:${NAME}|\S+ ${KINDS}) (?:in|from|of|on) \S+$|^(?!the )\S+ in ${NAME}$`),
]);
