import { type FileProblem, Lines, messageOf } from "@codereach/model";
import { Drafter } from "../facts/drafter.js";
import { FactsBuilder } from "./builder.js";
import { encodeFacts } from "./codec.js";
import { type Fault, faultsOf, repair } from "./damage/recovery.js";
import type { Extractor, LanguageDefinition, ParseFragment } from "./definition.js";
import { leavesOf, parserFor, type Tree } from "./runtimes.js";
import { MAX_DEPTH, treeCopier } from "./syntax.js";

export interface Extracted {
  encoded: string;
  /** False when the clock or a failure ended the work, since another try may do better. */
  repeatable: boolean;
}

/** The parser reports after every hundred steps. Ordinary code takes less than one step for a character. */
const reportsAllowed = (source: string): number => 2000 + source.length / 4;
const MAX_SECONDS = 30;

/** A function from a text to its encoded facts. */
export type Parse = (source: string, withDraft?: boolean) => Extracted;

/** The parser for an extension that these languages have. A text is in the first, unless a later one recognises it. */
export async function loadParser(definitions: readonly LanguageDefinition[]): Promise<Parse> {
  const parsers = await Promise.all(
    definitions.map(async ({ profile, loadExtractor }) => createParser(await loadExtractor(), profile.id)),
  );
  return (source, withDraft) => {
    const chosen = definitions.findLastIndex(({ recognises }, index) => index === 0 || recognises?.(source));
    return (parsers[chosen] as Parse)(source, withDraft);
  };
}

export async function createParser({ grammar, extract, draft }: Extractor, language: string): Promise<Parse> {
  const parser = await parserFor(grammar);
  const copy = treeCopier(grammar, await leavesOf(grammar));
  let deadline = 0;
  let reports = 0;
  // The binding never lets go of a callback, so one that was made for a file would keep that file's tree for ever.
  const progressCallback = (): boolean => --reports < 0 || Date.now() > deadline;

  return (source, withDraft) => {
    deadline = Date.now() + MAX_SECONDS * 1000;
    const trees: Tree[] = [];
    const parse = (text: string): Tree | null => {
      reports = reportsAllowed(text);
      const tree = parser.parse(text, null, { progressCallback });
      if (tree) trees.push(tree);
      else parser.reset();
      return tree ?? null;
    };
    const parseFragment: ParseFragment = (fragment) => {
      const made = Date.now() <= deadline ? parse(fragment) : null;
      return made && !made.rootNode.hasError ? copy(made, fragment) : null;
    };
    // The grammars end lines at "\n" alone.
    const text = source.includes("\n") ? source : source.replaceAll("\r", "\n");
    const mended = grammar.mend?.(text) ?? text;
    const parsed = parse(mended);
    const faults = parsed ? faultsOf(parsed) : [];
    const tree = parsed && faults.length > 0 ? repair({ text: mended, tree: parsed, faults }, parse, grammar) : parsed;
    const read = (from: Tree | null, problem: (truncated: boolean) => FileProblem | null): Extracted => {
      const builder = new FactsBuilder(
        copy(from ?? (parser.parse("", null) as Tree), text, from ? parser.tagsOf?.(from) : []),
      );
      extract(builder, parseFragment);
      const facts = builder.finish(language);
      if (withDraft) facts.draft = draft?.(builder) ?? new Drafter(builder.lines).file;
      facts.head.problem = problem(builder.tree.truncated);
      return { encoded: encodeFacts(facts), repeatable: Date.now() <= deadline };
    };
    try {
      return read(tree, (truncated) => problemOf(tree !== null, truncated, faults[0], text));
    } catch (error) {
      // One file must not cost the repository its index.
      const message = `It could not be read (${messageOf(error)}), so none of this file is in the graph.`;
      return { ...read(null, () => ({ code: "PARSER_LIMIT", message })), repeatable: false };
    } finally {
      for (const made of trees) made.delete?.();
    }
  };
}

function problemOf(parsed: boolean, truncated: boolean, fault: Fault | undefined, text: string): FileProblem | null {
  if (!parsed)
    return { code: "PARSER_LIMIT", message: "The parser ran out of time, so none of this file is in the graph." };
  if (truncated) {
    return { code: "PARSER_LIMIT", message: `Code that is nested more than ${MAX_DEPTH} levels deep was left out.` };
  }
  if (!fault) return null;
  const { line } = new Lines(text).positionAt(fault.start);
  return { code: "SYNTAX", message: `Syntax error at or after line ${line}; the rest of the file was read.` };
}
