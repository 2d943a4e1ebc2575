import type { SymbolId, Term } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import { lastName } from "../folding/names.js";
import type { Framework, Project } from "../framework.js";
import { pythonBuiltins } from "../python/builtins.js";
import { classesOf } from "../typing/classes.js";
import { typerOf } from "../typing/typer.js";
import { doubtWord, missWord, useUnnamed, useWord } from "../typing/uses.js";
import { argumentOf, entriesIn, inCall, keywordsOf, type Word, wordsIn } from "../typing/written.js";
import { mappedOf } from "./mapped.js";
import { lacks, queriedBy, relationshipsOf, sqlalchemyTyping, targetOf } from "./typing.js";

const REVISION = /(?:^|\/)versions\/[^/]+\.py$/;

function useAttribute(project: Project, id: SymbolId, word: Word): void {
  const member = classesOf(project).member(id, word.text);
  if (member) useWord(project, word, member);
  else (lacks(project, id, word.text) ? missWord : doubtWord)(project, word);
}

function followsJoin({ file, fact }: CallSite): boolean {
  let callee: Term | undefined = fact.callee;
  while (callee?.kind === "member" && !/^(?:outer)?join/.test(callee.name))
    callee = callee.of.kind === "result" ? file.calls[callee.of.call]?.fact.callee : undefined;
  return callee?.kind === "member";
}

function deriveCall(project: Project, site: CallSite): void {
  const { code } = project.program;
  const classes = classesOf(project);
  const [callee, other] = typerOf(project)
    .of(site.fact.callee, site.file)
    .filter((it) => it.kind === "class" || (it.kind === "outside" && queriedBy(it.self)));
  const keywords = (): Word[] => keywordsOf(code, site).map(([word]) => word);
  if (callee?.kind === "class" && !other) {
    const isPlain =
      mappedOf(project).columns.has(callee.id) &&
      !classes.member(callee.id, "__init__") &&
      !classes.extends(callee.id, /^pypi:sqlmodel:/);
    for (const word of isPlain ? keywords() : []) useAttribute(project, callee.id, word);
  }
  const id = callee?.kind === "outside" && !other ? queriedBy(callee.self) : undefined;
  if (!id || callee?.kind !== "outside") return;
  const method = lastName(callee.name);
  // After a join, `filter_by` means the joined class.
  const isJoined = followsJoin(site);
  const keys = /^(?:values|update)$/.test(method) ? entriesIn(code, argumentOf(site, 0)).map(([key]) => key) : [];
  for (const word of [...(/^(?:filter_by|values)$/.test(method) ? keywords() : []), ...keys]) {
    if (isJoined) doubtWord(project, word);
    else useAttribute(project, id, word);
  }
}

function deriveClasses(project: Project): void {
  const { program, findings } = project;
  const { code } = program;
  const { columns, named } = mappedOf(project);
  for (const { fact, made } of [...columns.values()].flat()) {
    const isNamedApart = made && (made.fact.args[0]?.kind === "text" || made.fact.named?.name);
    if (!isNamedApart) findings.stored("column", fact);
  }
  for (const { field } of relationshipsOf(project).all.values()) {
    const target = targetOf(project, field);
    if (!field.made || !target) continue;
    for (const word of wordsIn(code, argumentOf(field.made, 0, "argument")))
      if (named(word.text) && !word.text.includes(".")) useWord(project, word, target);
    for (const word of wordsIn(code, argumentOf(field.made, null, "back_populates"))) {
      if (classesOf(project).member(target, word.text)) useAttribute(project, target, word);
      else missWord(project, word);
    }
  }
  for (const { site, annotated } of program.annotations("orm.validates")) {
    const { id, class: owner } = annotated.kind === "function" ? annotated.function.fact : {};
    const at = owner && code.class(owner)?.fact.at;
    if (!id || !owner || !at) continue;
    useUnnamed(project, { from: owner, site: at }, id);
    for (const word of site.fact.args.flatMap((term) => wordsIn(code, inCall(site, term))))
      useAttribute(project, owner, word);
  }
}

/** SQLAlchemy with Flask-SQLAlchemy, SQLModel's tables and Alembic's revisions. */
export const sqlalchemy: Framework = {
  packages: ["pypi:sqlalchemy"],
  typing: [pythonBuiltins, sqlalchemyTyping],
  derive(project) {
    const classes = classesOf(project);
    deriveClasses(project);
    for (const { path, calls } of classes.files) {
      const globals = classes.ownMembers(project.findings.file(path));
      const isRevision = REVISION.test(path) && globals.has("down_revision");
      for (const id of isRevision ? globals.values() : []) project.findings.entry(id);
      for (const site of isRevision ? [] : calls) if (site.fact.named ?? site.fact.args[0]) deriveCall(project, site);
    }
  },
};
