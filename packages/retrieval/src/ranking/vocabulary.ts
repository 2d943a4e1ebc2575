const words = (text: string): string[] => text.trim().split(/\s+/);

/** Words that carry a sentence and say nothing about code. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  words(`
    a about actually again also always am an and any anything anyway are aren as at be because been being both but by
    can cannot could couldn d did didn do documented does doesn doing don each either else even ever every exactly for from gets
    getting give gives go goes going got had happen happened happening happens has hasn have having he her here him his
    how however i if in instead into is isn it its itself just keeps let lets like ll m may me might mine more much must
    my myself need needs no nor not now of often on once one ones only onto or other our out own please rather re really
    s said same say says see seem seems shall she should shouldn since so some somehow someone something sometimes
    somewhere still such t than that the their them then there these they thing things this those though through to too
    us ve very via want wants was wasn way we well were weren what whatever when whenever where whether which while who
    whose why will with without won would wouldn yet you your
  `),
);

/** Words that say what kind of request this is. They count, but for little. */
export const WEAK_WORDS: ReadonlySet<string> = new Set(
  words(`
    add added allow bug change changed code correctly currently decide decided decides defined explain feature find fix
    fixed function get implement implementation implemented improve issue logic look make makes method new problem
    properly refactor show support sure take takes tell turn turns update use used uses using work works wrong
  `),
);

const groups = (text: string): string[][] =>
  text
    .trim()
    .split(/\s*[;\n]\s*/)
    .map(words);

/** A word, then the ways in which code shortens or respells it. */
export const SPELLINGS: readonly string[][] = groups(`
  absolute abs; address addr; allocate alloc; application app; argument arg; asynchronous async; attribute attr
  authentication authenticate authorization auth; boolean bool; buffer buf; calculate calc; callback cb
  certificate cert; character char; column col; command cmd; compare cmp; configuration configure config conf cfg
  connection conn; constructor ctor init; context ctx; convert conv; current cur curr; database db; declaration decl
  definition def; delete del; delimiter delim; dependency dep; description desc; destination dest dst
  development dev; dictionary dict; difference diff; directory dir; document doc; element el elem; environment env
  error err; evaluate eval; exception exc; execute exec; expression expr; extension ext; format fmt; function func fn
  generate gen; hexadecimal hex; identifier id ident; image img; index idx; information info
  initialize initialise init; integer int; iterate iterator iter; language lang; length len; library lib
  manager mgr; maximum max; memory mem; message msg; minimum min; namespace ns; number num; object obj; option opt
  package pkg; parameter param; password passwd pwd; pointer ptr; position pos; previous prev; property prop
  receive recv; reference ref; regex regexp; relative rel; repository repo; request req; response res resp
  separator sep; sequence seq; source src; specification spec; standard std; statement stmt; statistics stats
  string str; synchronous sync; temporary temp tmp; template tmpl tpl; transaction tx txn; utility util; value val
  variable var; colour color; behaviour behavior
`);

/** The ending of a word, and the endings of its relatives. The first that fits applies. */
export const DERIVATIONS: readonly [ending: RegExp, others: string[]][] = [
  [/(?<=ver)sions?$/, ["t", "ter"]],
  [/(?<=ver)t(?:s|ed|ing|ers?)?$/, ["t", "ter", "sion"]],
  [/(?<=regist)(?:rations?|ry|er(?:s|ed|ing)?)$/, ["er", "ry", "ration"]],
  [/(?<=\p{L}{3})(?:lutions?)$/u, ["lve"]],
  [/(?<=\p{L}{3})(?:ct)(?:ions?|s|ed|ing|ors?)?$/u, ["ct", "ctor"]],
  [/(?<=\p{L}{4})ers?$/u, ["ing"]],
  [/(?<=\p{L}{4})(?:ing|ed|es?|(?<![su])s)$/u, ["er"]],
  [/(?<=\p{L}{3}[^\P{L}aeiousy])$/u, ["er"]],
];

/** Words that people and code use for the same thing. */
export const SYNONYMS: readonly string[][] = groups(`
  delete remove drop discard; strip trim; create build construct; begin start; stop abort cancel halt
  close shutdown dispose; cleanup teardown; error exception failure; throw raise panic; catch recover
  check validate verify; find lookup search locate; choose select pick; run execute invoke call; save store persist
  read load; fetch retrieve download; write emit output; print display render; copy clone duplicate
  merge combine join; split separate; replace substitute; convert transform coerce cast; serialize marshal dump encode
  deserialize unmarshal decode parse; escape quote; skip ignore omit exclude; allow permit accept; reject deny refuse
  forbid; empty blank; null nil none undefined; list array slice; map dictionary; folder directory; url uri link
  size length; limit maximum; timeout deadline; expire expiry ttl; wait sleep delay; order sort; priority precedence
  default fallback; callback hook listener; setting option configuration; parameter argument; field property attribute
  body payload content; login authenticate credential; secret key; hash digest checksum; compress gzip deflate
  charset encoding; space whitespace; newline linebreak eol; lowercase lower; uppercase upper; reset clear
  equal same identical; unique distinct duplicate; walk traverse visit; parent ancestor; child descendant nested
  concurrent parallel thread; lock mutex; retry attempt; hide mask redact hidden; missing absent; invalid malformed bad
  guess detect infer sniff; shorten truncate; register install; reuse cache pool; finish complete done
  helper utility
`);
