import type { CallFact, Term } from "@codereach/model";
import type { Code, CodeFile, CodeFunction } from "../folding/code.js";
import type { Contracts } from "./catalogue.js";
import { fieldsOfFunction, isCpp, NESTED_CLIENT } from "./cpp.js";
import {
  CLIENT,
  captured,
  fieldsOfAccessor,
  isMissing,
  isNoRpc,
  isStub,
  nameOf,
  plainMethod,
  STUB_FACTORY,
} from "./generated-names.js";
import { connectedType, envelopedType, isRust } from "./tonic.js";

/** The client of a service, or a message, by its last name. A repeated field has the type of its items. */
export interface GeneratedType {
  kind: "client" | "message";
  name: string;
}

const KEEPS_MESSAGE =
  /^(?:(?:set|add|clear|put|merge)[A-Z]\w*|build(?:Partial)?|toBuilder|get|Recv|CloseAndRecv|result|into_inner|get_(?:ref|mut)|message)$/;
const MAX_DEPTH = 60;

const client = (name: string | undefined): GeneratedType | undefined => (name ? { kind: "client", name } : undefined);

/** The object that a member is reached through. */
export const objectOf = (term: Term): Term | undefined =>
  term.kind === "member" || term.kind === "symbol" ? term.of : undefined;

/** Works out the generated type of an expression from the contract, so it needs no generated code and trusts none. */
export class GeneratedTypes {
  /** By handler, the message that its first parameter is. */
  readonly requests = new Map<CodeFunction, string>();
  readonly #code: Code;
  readonly #contracts: Contracts;
  readonly #known = new Map<Term, GeneratedType | undefined>();
  #depth = 0;

  constructor(code: Code, contracts: Contracts) {
    this.#code = code;
    this.#contracts = contracts;
  }

  of(term: Term | undefined, file: CodeFile): GeneratedType | undefined {
    if (!term || this.#depth > MAX_DEPTH) return undefined;
    if (!this.#known.has(term)) {
      this.#known.set(term, undefined);
      this.#depth++;
      this.#known.set(term, this.#of(term, file));
      this.#depth--;
    }
    return this.#known.get(term);
  }

  /** What the name of a type or of a constructor stands for. */
  named(term: Term | undefined): GeneratedType | undefined {
    if (term?.kind === "list") return this.named(term.items[0]);
    if (envelopedType(term)) return this.named(envelopedType(term));
    if (!term || !(isStub(term) || isMissing(term) || term.kind === "outside")) return undefined;
    const { services, messages } = this.#contracts;
    const name = nameOf(term);
    const holder = NESTED_CLIENT.test(name) && objectOf(term);
    const service = holder ? nameOf(holder) : captured(CLIENT, name);
    if (service && services.get(service)) return client(service);
    if (term.kind === "outside" && !isStub(term)) return undefined;
    const last = name.slice(name.lastIndexOf("_") + 1);
    if (messages.get(last)) return { kind: "message", name: last };
    if (service) return isStub(term) && service !== "New" ? client(service) : undefined;
    const isStruct = term.kind === "symbol" && this.#code.class(term.id) && /\.pb\.go#/.test(term.id);
    return isStruct && !/_grpc\.pb\.go#|Server$/.test(term.id) ? { kind: "message", name: last } : undefined;
  }

  /** The fields that a call on a message may stand for, the likeliest first. */
  fieldsCalled(message: string, method: string, path: string): string[] {
    const isField = (name: string): boolean => this.#contracts.messages.member(message, name) !== undefined;
    return isCpp(path) ? fieldsOfFunction(method, isField) : fieldsOfAccessor(method);
  }

  /** The name that an expression ends in, through the variables that hold it. */
  definitionName(term: Term): string {
    const value = term.kind === "symbol" && !isStub(term) ? this.#code.variable(term.id)?.fact.value : undefined;
    return nameOf(value?.kind === "member" ? value : term);
  }

  #first(terms: readonly Term[], file: CodeFile): GeneratedType | undefined {
    const [first, ...others] = terms.flatMap((term) => this.of(term, file) ?? []);
    return others.every(({ name }) => name === first?.name) ? first : undefined;
  }

  #message(name: string | undefined): GeneratedType | undefined {
    return name && this.#contracts.messages.get(name) ? { kind: "message", name } : undefined;
  }

  #of(term: Term, file: CodeFile): GeneratedType | undefined {
    switch (term.kind) {
      case "record":
        return this.named(term.type);
      case "either":
        return this.#first(term.options, file);
      case "element":
        return this.of(term.of, file);
      case "result": {
        const call = file.facts.calls[term.call];
        return call && this.#result(call, file);
      }
      case "parameter": {
        const owner = file.functions[term.function];
        const request = owner && term.index === 0 ? this.requests.get(owner) : undefined;
        return this.named(owner?.fact.parameters[term.index]?.type) ?? this.#message(request);
      }
      case "member":
      case "symbol":
        return this.#held(term, file);
      default:
        return undefined;
    }
  }

  #held(term: Extract<Term, { kind: "member" | "symbol" }>, file: CodeFile): GeneratedType | undefined {
    const owner = this.of(term.of, file);
    const field = owner?.kind === "message" ? this.#contracts.messages.member(owner.name, nameOf(term)) : undefined;
    if (field) return this.#message(field.type);
    const declared = term.kind === "symbol" ? this.#code.variable(term.id) : undefined;
    const typed = declared && (this.named(declared.fact.type) ?? this.of(declared.fact.value, declared.file));
    if (typed || !(declared || term.of?.kind === "self")) return typed;
    const isSame = (target: Term): boolean =>
      term.kind === "symbol"
        ? target.kind === "symbol" && target.id === term.id
        : JSON.stringify(target) === JSON.stringify(term);
    const writes = this.#code.assignmentsNamed(nameOf(term)).filter(({ fact }) => isSame(fact.target));
    return writes.flatMap((write) => this.of(write.fact.value, write.file) ?? [])[0];
  }

  #result(call: CallFact, file: CodeFile): GeneratedType | undefined {
    const { callee, args } = call;
    const connected = isRust(file.path) ? this.named(connectedType(call)) : undefined;
    if (connected) return connected;
    const { services, messages } = this.#contracts;
    const [name, object] = [nameOf(callee), objectOf(callee)];
    const owner = this.of(object, file);
    const declared = callee.kind === "symbol" ? this.#code.function(callee.id) : undefined;
    if (owner?.kind === "client") {
      if (isNoRpc(name, file.path)) return owner;
      return (
        this.#message(services.member(owner.name, plainMethod(name, file.path))?.type) ??
        this.named(declared?.fact.type)
      );
    }
    if (owner) {
      if (KEEPS_MESSAGE.test(name)) return owner;
      const [field] = this.fieldsCalled(owner.name, name, file.path).flatMap(
        (it) => messages.member(owner.name, it) ?? [],
      );
      return field ? this.#message(field.type) : this.named(declared?.fact.type);
    }
    const written = callee.kind === "outside" ? callee.key : callee.kind === "symbol" && !object ? callee.id : "";
    const qualifier = object ? nameOf(object) : (/(\w+)\.\w+(?:\(.*\))?$/.exec(written)?.[1] ?? "");
    if (STUB_FACTORY.test(name)) return client(/^(\w+)Grpc$/.exec(qualifier)?.[1]);
    if (name === "newBuilder") return this.named(object ?? { kind: "unknown", name: qualifier });
    if (declared && !isStub(callee))
      return this.named(declared.fact.type) ?? this.#first(declared.fact.returns, declared.file);
    // A client that is made from a loaded definition is told by the credentials that it is given.
    const loaded = this.definitionName(callee);
    const isLoaded = args.length > 1 && this.#isCredentials(args[1], file);
    if (isLoaded) return client(services.get(loaded) ? loaded : loaded.replace(/Client$/, ""));
    return this.named(callee);
  }

  #isCredentials(term: Term | undefined, file: CodeFile, depth = 0): boolean {
    if (term?.kind === "outside") return /^npm:(?:@grpc\/grpc-js|grpc):.*credentials/i.test(term.key);
    const declared = term?.kind === "symbol" ? this.#code.variable(term.id) : undefined;
    const inner =
      term?.kind === "result"
        ? file.facts.calls[term.call]?.callee
        : (declared?.fact.value ?? (term && objectOf(term)));
    return inner !== undefined && depth < 4 && this.#isCredentials(inner, declared?.file ?? file, depth + 1);
  }
}
