import { cached, unique } from "@codereach/model";
import type { TypeResponse as Type } from "typescript/proto";
import { ts } from "../compiler/compiler.js";
import { argumentAround, isOwnMember } from "../types/arguments.js";
import { type Answer, type Literal, type Member, type Members, type Question, united } from "../types/questions.js";
import { nativeNameOf, wellFormed } from "./files.js";
import type { CompilerProcess } from "./process.js";
import { batchedRequests } from "./requests.js";
import { NativeTree } from "./trees.js";

// Both compilers give these flags the same numbers.
const { TypeFlags } = ts;
const MEMBERLESS = TypeFlags.Any | TypeFlags.Undefined | TypeFlags.Null;

/** A node has the same index whenever its file is parsed, so any program's tree can place a declaration. */
const knownTrees = new WeakMap<ts.SourceFile, NativeTree>();

const flatMap = async (types: Type[], each: (type: Type) => Promise<Type[]>): Promise<Type[]> =>
  (await Promise.all(types.map(each))).flat();

/** Answers from one program of the native compiler, by the steps of `types/in-process.ts`. */
export class NativeChecker {
  readonly #request: ReturnType<typeof batchedRequests>;
  readonly #program: { snapshot: number; project: number };
  readonly #files: ReadonlyMap<string, ts.SourceFile>;
  readonly #trees = new Map<ts.SourceFile, Promise<NativeTree>>();
  readonly #alternatives = new Map<number, Promise<Type[]>>();
  readonly #members = new Map<string, Promise<Members>>();
  readonly #propertyTypes = new Map<string, Promise<Type | null>>();
  readonly #indexed = new Map<number, Promise<boolean>>();
  readonly #declared = new Map<string, Promise<Member>>();

  constructor(
    compiler: CompilerProcess,
    program: { snapshot: number; project: number },
    files: ReadonlyMap<string, ts.SourceFile>,
  ) {
    this.#request = batchedRequests(compiler);
    this.#program = program;
    this.#files = files;
  }

  async answer(questions: readonly Question[]): Promise<Answer[]> {
    const files = unique(questions.map(({ node }) => node.getSourceFile()));
    const trees = new Map(await Promise.all(files.map(async (file) => [file, await this.#treeOf(file)] as const)));
    const handles = questions.map(({ node }) => trees.get(node.getSourceFile())?.handleOf(node));
    // Nearly all questions are of this kind, and one request for them all is much cheaper than a batch.
    const locations = unique(handles.flatMap((handle, at) => (questions[at]?.about === "type" && handle) || []));
    const types = (await this.#request("getTypeAtLocations", { ...this.#program, locations })) ?? [];
    const typeAt = new Map(locations.map((location, at) => [location, types[at]]));
    return Promise.all(
      questions.map(({ about, node, names }, at) => {
        const handle = handles[at];
        // The two parsers may recover differently from a syntax error.
        if (!handle) return [];
        if (about === "expected type") return this.#expectedOf(node, handle, names);
        const type = typeAt.get(handle);
        return this.#answerFrom(type ? [type] : [], names);
      }),
    );
  }

  /** How many types it holds, which is what its memory grows with. */
  async size(): Promise<number> {
    return (await this.#request("getProgramStatistics", this.#program)).typeCount;
  }

  #answerFrom(types: Type[], names: readonly string[]): Promise<Answer> {
    const each = async (name: string) => united(await Promise.all(types.map((type) => this.#membersOf(type, name))));
    return Promise.all(names.map(each));
  }

  async #expectedOf(literal: Literal, location: string, names: readonly string[]): Promise<Answer> {
    const contextual = await this.#request("getContextualType", { ...this.#program, location });
    const expected = await this.#fitting(await this.#presentIn(contextual), literal);
    const answer = await this.#answerFrom(expected, names);
    if (!answer.some((members) => isOwnMember(members, literal))) return answer;
    return this.#answerFrom([...expected, ...(await this.#fitting(await this.#boundsOf(literal), literal))], names);
  }

  async #fitting(types: Type[], literal: Literal): Promise<Type[]> {
    if (types.length < 2) return types;
    const ruledOut = await Promise.all(
      types.map((type) => Promise.all(literal.properties.map((property) => this.#rulesOut(property, type)))),
    );
    return types.filter((_, at) => !ruledOut[at]?.includes(true));
  }

  async #boundsOf(literal: Literal): Promise<Type[]> {
    const argument = argumentAround(literal);
    const location = argument && (await this.#handleOf(argument.call));
    if (!argument || !location) return [];
    const { id } = await this.#request("getResolvedSignature", { ...this.#program, location });
    const generic = await this.#request("getTargetOfSignature", { ...this.#program, objectId: id });
    if (!generic) return [];
    const parameter = { ...this.#program, signature: generic.id, index: argument.position };
    let types = await this.#boundOf(await this.#request("getParameterType", parameter));
    for (const key of argument.keys)
      types = await flatMap(types, async (type) => this.#boundOf(await this.#typeOfProperty(type, key)));
    return types;
  }

  async #boundOf(type: Type | null): Promise<Type[]> {
    return flatMap(await this.#presentIn(type), async (it) =>
      it.flags & TypeFlags.TypeParameter
        ? this.#presentIn(await this.#request("getBaseConstraintOfType", { ...this.#program, type: it.id }))
        : [it],
    );
  }

  /** Whether a literal's property is a discriminant, with a value that this alternative does not take. */
  async #rulesOut(property: ts.NamedDeclaration, type: Type): Promise<boolean> {
    const { name } = property;
    if (!name || !("text" in name)) return false;
    const wanted = await this.#typeOfProperty(type, name.text);
    if (!wanted || !(await this.#alternativesOf(wanted)).every(({ flags }) => flags & TypeFlags.Unit)) return false;
    const location = await this.#handleOf(property);
    if (!location) return false;
    const given = await this.#request("getTypeAtLocation", { ...this.#program, location });
    return !(await this.#request("isTypeAssignableTo", { ...this.#program, source: given.id, target: wanted.id }));
  }

  #typeOfProperty({ id }: Type, name: string): Promise<Type | null> {
    return cached(this.#propertyTypes, `${id} ${name}`, () =>
      this.#request("getTypeOfPropertyOfType", { ...this.#program, type: id, name: wellFormed(name) }),
    );
  }

  async #presentIn(type: Type | null): Promise<Type[]> {
    return type ? (await this.#alternativesOf(type)).filter(({ flags }) => !(flags & TypeFlags.Undefined)) : [];
  }

  async #alternativesOf(type: Type): Promise<Type[]> {
    if (!(type.flags & TypeFlags.Union)) return [type];
    return cached(
      this.#alternatives,
      type.id,
      async () => (await this.#request("getTypesOfType", { ...this.#program, objectId: type.id })) ?? [],
    );
  }

  #membersOf(type: Type, name: string): Promise<Members> | undefined {
    if (type.flags & MEMBERLESS) return undefined;
    return cached(this.#members, `${type.id} ${name}`, async () => {
      const isOwn = type.flags & (TypeFlags.Union | TypeFlags.Object);
      const owner = isOwn ? type : await this.#request("getApparentType", { ...this.#program, objectId: type.id });
      if (owner.flags & TypeFlags.Union) {
        const alternatives = await this.#alternativesOf(owner);
        return united(await Promise.all(alternatives.map((alternative) => this.#membersOf(alternative, name))));
      }
      const member = { ...this.#program, type: owner.id, name: wellFormed(name) };
      const property = await this.#request("getPropertyOfType", member);
      if (property) return [await this.#memberAt(property.declarations ?? [])];
      return (await this.#isIndexedByName(owner)) ? [] : undefined;
    });
  }

  #isIndexedByName({ id }: Type): Promise<boolean> {
    return cached(this.#indexed, id, async () => {
      const signatures = await this.#request("getIndexInfosOfType", { ...this.#program, type: id });
      return signatures?.some(({ keyType }) => !(keyType.flags & TypeFlags.Number)) ?? false;
    });
  }

  /** A declaration's handle is its index, its kind, its file's id and its file's name, with dots between them. */
  #memberAt(handles: readonly string[]): Promise<Member> {
    return cached(this.#declared, handles.join(), async () => {
      const nodes = handles.map(async (handle) => {
        const file = this.#files.get(handle.slice(handle.indexOf("/")));
        const tree = file && (knownTrees.get(file) ?? (await this.#treeOf(file)));
        return tree?.nodeAt(Number.parseInt(handle, 10)) ?? [];
      });
      return (await Promise.all(nodes)).flat();
    });
  }

  async #handleOf(node: ts.Node): Promise<string | undefined> {
    return (await this.#treeOf(node.getSourceFile())).handleOf(node);
  }

  #treeOf(file: ts.SourceFile): Promise<NativeTree> {
    return cached(this.#trees, file, async () => {
      const encoded = await this.#request("getSourceFile", { ...this.#program, file: nativeNameOf(file) });
      if (!encoded) throw new Error(`it did not load ${file.fileName}`);
      const tree = new NativeTree(file, Buffer.from(encoded.data, "base64"));
      knownTrees.set(file, tree);
      return tree;
    });
  }
}
