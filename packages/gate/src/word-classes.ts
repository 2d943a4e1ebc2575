import { anyOf, EDIT, KINDS, PARTS, PLACES, SHOW, SYMPTOM } from "./vocabulary.js";

/**
 * Words that say much the same about a request. Each class has a weight of its own, so a rare word counts like the common
 * ones of its class. A class decides nothing alone.
 */
export const WORD_CLASSES = {
  EDIT,
  SHOW,
  SYMPTOM,
  KINDS,
  PARTS,
  PLACES,
  WISH: anyOf(`should(?:n'?t)?, must, ought to, needs? (?:to|an?), has to, (?:nice|better|good|great|cleaner)r? (?:if|to),
    would help, go ahead, do (?:it|so|that), mind \\w+ing, prefer, rather, instead, in place of, throughout, from now on,
    by default, no more, its own, let'?s, i'd like, i want`),
  SOURCE:
    anyOf(`source, body, definition, declaration, signature, verbatim, declared, defined, on screen, param(?:eter)?s,
    arg(?:ument)?s, kwargs, itself, overloads, docstring, returns?, (?:which|what) (?:line|file|module), lives?, a look,
    in full, written, (?:the|its|whole|exact) code`),
  TEXT: anyOf(`strings?, text, messages?, literal\\w*, phrases?, words?, wording, sentence, characters, substring, regexp?,
    hits?, match\\w*, occur\\w*, mention\\w*, appears?, (?:shows?|turns?|comes?|crops?|pops?) up, hard-?coded, spel(?:l\\w*|t),
    says?, saying, contain\\w*, in quotes, typed, lines, comments?, markers?, annotations?, directives?, todos?, fixmes?,
    typo, search, grep, scan, sweep, anywhere, everywhere, left(?:over)?, stray, prints?, printed, logs, emits, number`),
  USE: anyOf(`call(?:s|ed|ing|ers?|ees?)?, call ?sites?, invok\\w+, usages?, use[sd]?, using, users, x?refs, referenc\\w+,
    depend\\w*, rel(?:y|ies|ying), consum\\w+, (?:leans?|counts?|built|builds?|sits?) on, hangs? off, hooked up, tied to,
    coupled, import\\w*, pulls? in, downstream, upstream, reach\\w*, leads? to, go(?:es)? through, needs?, needed,
    transitive\\w*, indirect\\w*, fan-?(?:in|out), dead, unused, orphan\\w*, touch(?:es|ing)`),
  RISK: anyOf(`breaks?, affect\\w*, impact\\w*, blast radius, ripple, fallout, knock-on, consequences, risk\\w*, danger\\w*,
    safe\\w*, hurt\\w*, damage, at stake, notice, miss, complain, upset, worry, careful, re-?(?:test|check)\\w*, falls? (?:over|apart),
    stops? (?:working|compiling), side effects, how (?:bad|far|big|wide\\w*|much|central|heavily), would, if (?:i|we), suppose,
    before (?:i|we), thinking (?:of|about), plan(?:ning)? to`),
  LAYOUT:
    anyOf(`layout, laid out, structur\\w+, organi[sz]\\w+, arranged, divided, split up, carved up, grouped, made (?:up )?of,
    put together, overview, map, tour, tree, outline, skeleton, inventory, contents, rundown, at a glance, bird'?s[- ]eye,
    top[ -]level, high[ -]level, root, files, kept, (?:are|is) there$, exist, bundled, included, ships?, names only, surface, api`),
  HIERARCHY:
    anyOf(`hierarchy, inherit\\w*, sub-?(?:class|type)\\w*, super-?(?:class|type)\\w*, extends?, implement(?:s|ers|ors|ations),
    deriv\\w+, descendants, ancestors, parents?, children, siblings, family, embeds?, mixins, satisf\\w+, diagram`),
  EDITS:
    anyOf(`(?:un)?commit+ed, (?:un)?staged, staging, untracked, (?:un)?pushed, unsaved, stash\\w*, dirty, clean, edits?, edited,
    modifi(?:ed|cations), diff\\w*, branch\\w*, working (?:tree|copy|dir\\w*), worktree, checkout, wip, pending, local\\w*, my, mine,
    (?:did|have|had) i, i(?:'ve| have| just| did| was), since`),
  HISTORY:
    anyOf(`commits?, git, blame, history, author\\w*, contribut\\w+, whose, merged?, landed, recent\\w*, lately, latest, last,
    yesterday, today, (?:this|last|past) (?:week|month|year|morning), churn, release, when (?:was|did), who(?:'s)? (?:\\w+ )?\\w+ed`),
  SESSION:
    anyOf(`so far, earlier, already, previous\\w*, again, recap, remind, resume, continue, carry on, left off, ago, just now,
    (?:have|did|had|were) (?:we|you), (?:we|you)(?:'ve| have| were| just)? (?:\\w+ed|seen|gave|sent|said|told|found), our, your,
    conversation, this session, tokens, (?:first|second|third|next|that) (?:one|result|list|answer)`),
  FRESHNESS: anyOf(
    `the index, (?:re-?)?index(?:ed|ing), reindex, stale, fresh, current, (?:up to|out of) date, outdated, in sync, picked up`,
  ),
  REASON:
    anyOf(`how (?:do|does|is|are|can), why, explain\\w*, understand, logic, mechanism, approach, algorithm, behaviou?r, purpose, role,
    reason, idea, gist, responsible, in charge, handl(?:e[sd]?|ing), deals? with, decides?, happens?, works?, when, whether,
    differ\\w*, vs, support\\w*, (?:code|part|bit|thing|something|anything) that`),
};

/** Words that can open a question or a statement. Before an article or a name, any other opening word gives an order. */
export const NO_ORDER =
  anyOf(`${SHOW}, explain, describe, summari[sz]e, tell, walk, help, understand, trace, track, search, scan,
  grep, look, count, check, verify, identify, investigate, debug, compare, outline, draw, sketch, review, inspect, explore, recap,
  repeat, name, run, say, suppose, given, need, want, is, are, was, were, does, do, did, can, could, will, would, should, has, had,
  wh\\S+, how\\S*, if, in, on, at, for, from, with, without, under, after, before, since, inside, about, all, just, only, both, not,
  no, and, but, so, the, every, any, \\w+ing, \\w+ed, \\w+[^s\\W]s`);
