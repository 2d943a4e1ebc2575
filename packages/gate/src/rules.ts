import type { Route } from "./intents.js";
import { MASKS } from "./mentions.js";

export interface Rule {
  name: string;
  /**
   * Read against the start of the request, without its pleasantries and with its mentions masked. A group whose name
   * starts with `subject` says what the request is about, and `other` what it relates that to.
   */
  pattern: RegExp;
  /** Readings, cheapest first. The next is tried when the index has nothing for one. */
  routes: readonly Route[];
  example: string;
}

const NAME = `${MASKS.name}+`;
const PATH = `${MASKS.path}+`;
const LITERAL = `${MASKS.literal}+`;
const IT = "(?<subject>.+)";
const KINDS =
  "(?:function|func|fn|def|method|class|interface|type|struct|enum|record|constant|const|variable|field|property|constructor|decorator|annotation|symbol)";
const PARTS =
  "(?:methods|functions|funcs|classes|fields|members|symbols|types|structs|interfaces|exports|constants|properties|attributes|declarations|definitions|signatures|constructors|api)";
const PLACES = "(?:repo|repository|project|codebase|code base|packages?|modules?|folders?|dirs?|director(?:y|ies))";
const SHOW =
  "(?:show|list|give|get|find|print|display|open|read|view|see|fetch|pull up|bring up|locate|dump|cat)(?: me| us)?";
const ALL = "(?:(?:all|every|each|any)(?: of)?(?: the)? |the )?";
const WHICH = String.raw`(?:who|what|which|anything|anyone|everything|whatever)(?: [\w-]+){0,3}?`;
const EDIT =
  "(?:rename|change|add|remove|delete|replace|refactor|fix|implement|update|move|extract|inline|make|set|bump|convert|create|write|introduce|drop|swap|wrap|split|merge|deprecate|increase|decrease|raise|lower|reduce|enable|disable|rewrite|migrate|switch|get rid of|turn|insert|append|patch|modify|edit|clean up|simplify|upgrade|mark|allow|expose|strip|guard|port)";

/** Patterns are written without escapes doubled, and each alternative may name its own subject. */
function rule(name: string, routes: Route[], example: string, ...alternatives: string[]): Rule {
  const source = alternatives.map((text, index) => text.replace(/\(\?<(subject|other)>/g, `(?<$1${index}>`)).join("|");
  return { name, routes, example, pattern: new RegExp(source, "di") };
}

const r = String.raw;

/** The first rule that matches decides. No rule names a word of any one repository. */
export const RULES: readonly Rule[] = [
  rule(
    "session-so-far",
    ["session"],
    "what have we looked at",
    r`\b(?:have|did|had|were|was) (?:we|i|you) (?:\w+ )?(?:look|see|read|view|open|cover|explor|visit|discuss|ask|examin|inspect|show|search|go(?:ne)? (?:over|through))`,
    r`\b(?:we|i|you)(?:'ve| have)? (?:already |just |last )?(?:looked at|seen|viewed|opened|covered|explored|visited|discussed|showed|shown)\b.{0,20}$`,
    r`\b(?:this|our|my) (?:\w+ )?(?:conversation|chat)\b|\b(?:in|during|recap|summari[sz]e) (?:this|our) session\b|\btokens\b.{0,20}\bsaved?\b|^(?:recap|where were we|where did (?:we|i) leave)`,
  ),
  rule(
    "git-history",
    ["history"],
    "who last touched parseConfig",
    r`\bwho (?:\w+ ){0,2}?(?:touched|changed|modified|edited|wrote|authored|added|introduced|committed|removed|deleted|worked on)\b(?<subject>.*)`,
    r`\b(?:when|which commit|what commit|how recently)\b(?<subject>.*)\b(?:last \w+|changed|modified|touched|edited|introduced|added|committed)\b(?! to\b)(?<other>.{0,40})$(?<=^(?:when (?:was|were|did)|which|what|how|in which).*)`,
    r`^(?<subject>.*\b(?:git (?:log|blame|history)|blame|(?:commit|change|revision) history|history (?:of|for)|(?:recent|last|latest|previous)(?: \w+)? commits?|commits? (?:that|touching|to|on)|recent(?:ly)? (?:changes|changed|modified|edited)|(?:changed|modified|edited) (?:recently|lately|(?:last|this) (?:week|month)|yesterday))\b.*)`,
  ),
  rule(
    "my-changes",
    ["changes"],
    "what did I change",
    r`\b(?:did|have|had) (?:i|we) (?:\w+ )?(?:change|edit|modif|touch|break|broke|add|remove|delete|done|work)`,
    r`\b(?:uncommitted|unstaged|staged|untracked|working (?:tree|copy) (?:changes|diff|status)|git (?:status|diff)|dirty (?:files|tree))\b|\b(?:my|our|current|local|pending) (?:\w+ )?(?:changes|edits|diff|modifications|branch)\b`,
    r`\b(?:i|we)(?:'ve| have)? (?:just )?(?:changed|edited|modified|touched)(?: (?:so far|today|earlier|since .*))?$|^(?:what|which|list|show)\b.{0,25}\b(?:changed|modified|different)(?:$| (?:since|so far|locally|on this|in this (?:branch|pr)|in the working|compared|from (?:main|master)))|^(?:show (?:me )?)?(?:the )?diff(?:$| against| vs| since| from)|\bwhat branch\b|\bthis branch\b`,
  ),
  rule(
    "what-breaks",
    ["impact"],
    "what breaks if I rename parseConfig",
    r`^(?<subject>.*\b(?:(?:what|which|who|anything|something)(?: [\w']+){0,5} (?:breaks?|affected|impacted)|blast radius|ripple|knock-on|fallout|(?:safe|safely|ok|okay) (?:to )?(?:delete|remove|rename|change|drop|move)|(?:break|affect|impact) (?:anything|anyone|other|callers)|impact (?:of|analysis|if|on|for|from)|(?:would|will|does|could) (?:\S+ ){1,6}(?:affect|impact)|if (?:i|we) (?:were to )?${EDIT})\b.*)`,
    r`^impact\b${IT}|^can (?:i|we) (?:delete|remove|drop)\b(?<other>.+)`,
  ),
  rule(
    "edit",
    ["plan"],
    "change the timeout to 60s",
    r`^(?:in \S+,? )?${EDIT} (?!${KINDS}(?:$| (?:of|in|on|definition|body|source|signature)\b))${IT}`,
  ),
  rule(
    "call-path",
    ["callPath"],
    "how does main reach parseConfig",
    r`\bhow (?:does|do|can|is|would) ${IT} (?:reach(?:es|ed from)?|gets? to|ends? up (?:in|at|calling|invoking)|leads? to|eventually calls?|connects? to) (?<other>.+)`,
    r`\b(?:path|chain|route|trace|flow|get|calls?|stack) (?:from|between) ${IT} (?:to|and|into) (?<other>.+)`,
    r`^(?:does|can) (?<subject>\S+) (?:\w+ )?(?:call|reach|invoke) (?<other>\S+)`,
  ),
  rule(
    "unused",
    ["unused"],
    "functions in src/ that nothing uses",
    r`^(?<subject>.*\b(?:unused|unreferenced|uncalled|dead (?:code|${PARTS})|(?:nothing|nobody|no one|no-one) (?:\w+ )?(?:uses|calls|references|imports)|never (?:used|called|referenced|imported)|(?:no|zero) (?:callers|references|usages))\b.*)`,
  ),
  rule(
    "cycles",
    ["cycles"],
    "are there import cycles",
    r`^(?<subject>.*\b(?:(?:circular|cyclic\w*) (?:imports?|dep\w+)|(?:import|dependency) (?:cycles?|loops?))\b.*)`,
  ),
  rule(
    "module-graph",
    ["modules"],
    "dependencies between the packages",
    r`^(?<subject>.*\b(?:(?:dependency|import|module|package) (?:graph|diagram|map)|(?:dependencies|imports) (?:between|among)|depend on (?:each other|one another))\b.*)`,
  ),
  rule(
    "tests-reaching",
    ["tests"],
    "which tests cover parseConfig",
    r`\btests? (?:\w+ ){0,3}?(?:cover|exercis|hit|touch|reach|call|run (?:for|after))\w* ${IT}`,
    r`^is ${IT} (?:tested|covered)\b`,
  ),
  rule(
    "subtypes",
    ["subtypes"],
    "subclasses of Node",
    r`\b(?:sub-?class(?:es)?|sub-?types?|implementations|implement[eo]rs|descendants|overrides|(?:child|derived|concrete) (?:classes|types)|(?:class|type|inheritance) (?:hierarchy|tree)|hierarchy) (?:of|for|under|below|from) ${IT}`,
    r`\b(?:${WHICH}|classes|types|structs)(?: that| which)? (?:extends?|extending|implements?|implementing|inherits? from|inheriting from|derives? from|subclass(?:es)?|overrides?|satisf(?:y|ies)) ${IT}`,
    r`^(?:${SHOW} )?(?:the )?${IT} (?:(?:class |type |inheritance )?hierarchy|subclasses|subtypes|implementations|inheritance(?: tree| chain)?)$`,
  ),
  rule(
    "supertypes",
    ["supertypes"],
    "what does Element extend",
    r`\b(?:super-?class(?:es)?|super-?types?|(?:base|parent) (?:class(?:es)?|types?)|ancestors|inheritance chain|mro) (?:of|for) ${IT}`,
    r`^(?:what|which)(?: \w+){0,2} does ${IT} (?:extend|implement|inherit|derive|subclass|embed|satisfy)\b`,
  ),
  rule(
    "what-it-imports",
    ["imports", "callees"],
    "what does src/app.ts import",
    r`^(?:what|which)(?: \w+){0,3} (?:does|do) ${IT} (?:import|depend on|pull in|rely on|require)(?: \w+)?$`,
    r`\b(?:dependencies|imports|deps) (?:of|for) ${IT}`,
  ),
  rule(
    "what-it-calls",
    ["callees"],
    "what does parseConfig call",
    r`^(?:what|which|who)(?: \w+){0,3} (?:does|do) ${IT} (?:call|invoke|delegate to)\b.{0,25}$`,
    r`\b(?:callees (?:of|for)|(?:called|invoked) (?:by|from|inside)|calls (?:made )?(?:by|from|out of)|outgoing calls \w+|call (?:graph|tree) \w+|downstream of) (?<subject>\S.*)`,
  ),
  rule(
    "who-imports",
    ["importers", "impact", "grep"],
    "what modules depend on the core package",
    r`\b${WHICH}(?: that)? (?:imports?|importing|depends? (?:up)?on|depending on|rel(?:y|ies) on|requires?|pulls? in) ${IT}`,
    r`\b(?:(?:importers|dependents|dependants|reverse dep\w+) (?:of|for|on)|(?:files|modules|packages) (?:that |which )?(?:import|importing|depend(?:ing)? on)) ${IT}`,
    r`^where (?:is|are) ${IT} imported\b`,
  ),
  rule(
    "text-in-quotes",
    ["grep"],
    'find all occurrences of "connection refused"',
    r`^(?:grep|rg|ripgrep|ag|git grep)\b${IT}`,
    r`^(?<subject>(?!.*\b(?:how|why|explain|callers?|calls|defin\w+)\b)(?:find|search|look|locate|where|which|what files?|any|is there|are there|list|show|count|all|every|does|do we|who)\b.{0,60}${LITERAL}.{0,60})$`,
    r`^(?<subject>${LITERAL}(?: .{0,30})?)$`,
  ),
  rule(
    "text-occurs",
    ["grep"],
    "find where the timeout value 30000 appears",
    r`\b(?:occurr?[ea]nces?|mentions?|instances|appearances|matches|hits) (?:of|for) ${IT}`,
    r`\b(?:where|everywhere|anywhere|files|lines|places?|does|is)\b${IT}\b(?:appears?|occurs?|mentioned|shows? up|hard-?coded|spel(?:led|t))\b(?<other>.{0,40})$`,
    r`\b(?:files?|lines?|comments?|docs|places|anything|strings?) (?:\w+ ){0,2}?(?:containing|contains?|mentioning|mentions?|matching|says?|with the (?:word|text|string)) ${IT}`,
    r`^(?<subject>(?!how|why|explain).{0,40}\b(?:(?:TODO|FIXME|XXX)s?|(?:the )?(?:literal|word|phrase|exact \w+|magic number)|hard-?coded|regexp?:|(?:text|string|regex) search)\b.{0,60})$`,
    r`^(?<subject>(?:find|search|look|where)\b.{0,30}(?<!\S)(?:\d[\d_.]{2,}|0x\w+)(?!\S).{0,30})$`,
  ),
  rule(
    "who-calls",
    ["callers", "references", "grep"],
    "who calls parseConfig",
    r`\b(?:callers?|call[ -]?sites?|invocations?|calls) (?:of|for|to|into) ${IT}`,
    r`^(?:${SHOW} )?(?:(?:is|does) )?(?:${WHICH}|${ALL}(?:places?|code|${PARTS}|everywhere|where)(?: that| where)?(?: do)?(?: we)?) (?:calls?|calling|invokes?|instantiates?|constructs?) ${IT}`,
    r`^(?:${SHOW} )?(?:where|everywhere|is|from where|how (?:often|many times))(?: else)?(?: is| are| does)? ${IT} (?:called|invoked|instantiated|constructed)\b.{0,25}$`,
    r`^(?<subject>\S+) (?:callers|call[ -]?sites)$`,
  ),
  rule(
    "who-uses",
    ["references", "importers", "grep"],
    "where is MAX_RETRIES used",
    r`\b(?:usages?|uses|users|consumers|references?|refs) (?:of|to|for) ${IT}`,
    r`^(?:${SHOW} )?(?:(?:is|does) )?(?:${WHICH}|${ALL}(?:places?|code|${PARTS}|everywhere|where)(?: that| where)?(?: do)?(?: we)?) (?:uses?|using|references?|consumes?|touch(?:es)?|(?:reads?|writes?(?: to)?|sets?|mutates?)(?= ${NAME})) ${IT}`,
    r`^(?:${SHOW} )?(?:where|everywhere|is|are|(?:\w+ ){1,3}(?:places?|where))(?: else)?(?: is| are| does)? ${IT} (?:used|referenced|needed|in use)(?: (?:anywhere|in|outside|by|at|across|from)\b.*)?$`,
    r`^(?<subject>\S+) (?:usages|references|refs)$`,
  ),
  rule(
    "file-lines",
    ["file"],
    "show lines 10-40 of src/app.ts",
    r`^(?<subject>(?!how|why|explain)(?=.*${PATH}).{0,80}\blines? \d+.{0,60})$`,
  ),
  rule(
    "members",
    ["outline", "tree"],
    "what methods does Parser have",
    r`\b(?:outline|skeleton|table of contents)\b(?<subject>.*)`,
    r`^(?:what|which)(?: \w+){0,2} ${PARTS} (?:does|do|are|is|exist|live)\b${IT}`,
    r`^(?:${SHOW} |what are |what's |what is )?${ALL}(?:[\w-]+ )?${PARTS}(?: and \w+)? (?:\w+ )?(?:of|in|on|from|under|inside|by) ${IT}`,
    r`^what does ${IT} (?:export|expose|contain|define|declare)\b`,
    r`^(?:${SHOW} )?(?:the )?(?<subject>\S+) (?:public )?${PARTS}$`,
  ),
  rule(
    "what-is-in",
    ["tree", "outline"],
    "what is in src/router",
    r`^(?:what(?:'s|s| is| are| lives| else is)?|what do we have) (?:there )?(?:in|inside|under) ${IT}`,
    r`^(?:ls|tree)\b(?<subject>.*)`,
  ),
  rule(
    "layout",
    ["tree", "outline"],
    "show the project layout",
    r`^(?<subject>.{0,40}\b(?:(?:${PLACES}|file|source|top[ -]level) (?:structure|layout|tree|overview|map|listing|organi[sz]ation)|(?:structure|layout|tree|overview|map|contents|organi[sz]ation) (?:of|for|under) (?:the |this )?(?:(?:\w+ )?${PLACES}\b|${PATH})|(?:laid out|organi[sz]ed|structured)$|top[ -]level).*)`,
    r`^(?<subject>(?:${SHOW}|what|which|how many)(?: \w+){0,3} (?:files|(?:sub-?)?(?:packages|modules|folders|dirs|directories))(?:$| (?:are|exist|in|under|inside|of|does|do|live|make up)\b.{0,50}$))`,
  ),
  rule(
    "files-named",
    ["glob"],
    "find files named *.config.ts",
    r`\bfiles? (?:named|called|ending (?:in|with)|starting with|like) ${IT}`,
    r`^(?:${SHOW} |where are )?${ALL}(?<subject>\S+) files(?: (?:in|under) (?<other>\S+))?$`,
  ),
  rule(
    "explanation",
    ["bundle"],
    "show me how caching is implemented",
    r`^(?:how|why|explain|describe|summari[sz]e|walk|help|understand|when|tell me|what happens|what(?:'s| is) the (?:difference|purpose|point|logic|flow|reason)|under what)\b|\b(?:how|why)\b`,
  ),
  rule(
    "definition",
    ["definition", "file", "grep"],
    "where is parse_config defined",
    r`^where(?:'s|s| is| are| was| do (?:we|you))? ${IT} (?:defined|declared)\b(?<other>.*)`,
    r`\b(?:definition|declaration|def|signature|docstring|javadoc|constructor)s? (?:of|for) ${IT}`,
    r`^(?:go ?to|jump to|(?:what|which) file (?:defines|declares|has)|where do (?:we|you) (?:define|declare)) ${IT}`,
    r`^what (?:\w+ )?(?:arguments|args|parameters|params) does ${IT} (?:take|accept|expect)`,
  ),
  rule(
    "source-of",
    ["definition", "file"],
    "what does the parse method look like",
    r`^what (?:does|do) ${IT} (?:look like|return)\b`,
    r`\b(?:source(?: code)?|body|implementation|impl|code|text|contents) (?:of|for) (?<subject>\S+(?: \S+){0,5})$`,
    r`^(?:${SHOW}|where(?:'s|s| is| are)|what(?:'s|s| is)|i need|look ?up|look at) (?<subject>\S+(?: \S+){0,6})$`,
    r`^(?<subject>(?:the )?(?:${KINDS} \S+|\S+ (?:${KINDS}|definition|source|signature|body|implementation))(?:,? \S+){0,4})$`,
  ),
  rule(
    "search-for",
    ["grep"],
    "search for retry_after",
    r`^(?:search|look)(?: \S+){0,3}? for (?<subject>\S+(?: \S+)?)(?<other> (?:in|under|across) .+)?$`,
  ),
  rule(
    "bare-name",
    ["definition", "file", "tree", "grep"],
    "parseConfig",
    r`^(?<subject>\S+(?: (?:in|from|of|on) \S+)?)$`,
  ),
  rule(
    "described-behaviour",
    ["bundle"],
    "find the code that retries a request after a time-out",
    r`^(?:find|where|what|which|is|are|does|do|can|should)\b(?: \S+){3}|\b(?:bug|fails?|failing|crash\w*|throws?|hangs?|wrong|broken|doesn't|isn't|not|error|instead)\b|^\S+(?: \S+){7}`,
  ),
];
