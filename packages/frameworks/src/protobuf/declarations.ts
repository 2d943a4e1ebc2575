import { grpcKey, looseName, messageFieldKey, type SymbolId, type SymbolKind } from "@codereach/model";
import protobuf from "protobufjs";
import type { Project } from "../framework.js";
import { type Contracts, lastOf } from "./catalogue.js";
import { statementsIn } from "./statements.js";

function parsed(text: string): protobuf.IParserResult | undefined {
  try {
    return protobuf.parse(text, { keepCase: true, alternateCommentMode: true });
  } catch {
    return undefined;
  }
}

/** Adds the symbols and keys of one `.proto` file, and enters them in the catalogues. */
export function declareContract(project: Project, contracts: Contracts, path: string, text: string): void {
  const { findings, serviceOf } = project;
  const file = findings.file(path);
  const result = parsed(text);
  if (!result) {
    // Rows without a name say that the file may still declare whatever it did.
    for (const key of [grpcKey, messageFieldKey])
      findings.key(key("declare", null, { from: file, site: { line: 1, column: 1 } }));
    return;
  }
  const statements = statementsIn(text);
  const prefix = result.package ? `.${result.package}.` : ".";
  // A copy that lies in no service holds for all of them.
  const detail = serviceOf(path) === serviceOf("") ? { service: undefined } : {};
  const ids = new Map<protobuf.ReflectionObject, SymbolId>();
  const mentions: { from: SymbolId; site: { line: number; column: number }; type: () => unknown }[] = [];

  const add = (object: protobuf.ReflectionObject, kind: SymbolKind, parent: SymbolId, types: string[] = []) => {
    const statement = statements.get(object.fullName.slice(prefix.length));
    if (!statement) return undefined;
    const { span, at, head: signature } = statement;
    const from = findings.symbol({ parent, kind, name: object.name, span, at, signature, doc: object.comment ?? "" });
    ids.set(object, from);
    for (const type of types)
      mentions.push({ from, site: at, type: () => object.parent?.lookup(type, [protobuf.Type, protobuf.Enum]) });
    return { from, site: at };
  };

  const visit = (object: protobuf.ReflectionObject, parent: SymbolId): void => {
    const name = object.fullName.slice(1);
    let inner = parent;
    if (object instanceof protobuf.Enum) add(object, "ENUM", parent);
    if (object instanceof protobuf.Service) {
      inner = add(object, "INTERFACE", parent)?.from ?? parent;
      const { members } = contracts.services.add(name);
      for (const rpc of object.methodsArray) {
        const [request, type] = [rpc.requestType, rpc.responseType].map(lastOf);
        members.set(looseName(rpc.name), { name: rpc.name, request, type });
        const place = add(rpc, "METHOD", inner, [rpc.requestType, rpc.responseType]);
        if (place) findings.key(grpcKey("declare", `${name}/${rpc.name}`, place, detail));
      }
    }
    if (object instanceof protobuf.Type) {
      inner = add(object, "TYPE", parent)?.from ?? parent;
      const { members } = contracts.messages.add(name);
      for (const field of object.fieldsArray) {
        members.set(looseName(field.name), { name: field.name, type: field.map ? undefined : lastOf(field.type) });
        const place = add(field, "FIELD", inner, [field.type]);
        if (place) findings.key(messageFieldKey("declare", `${name}.${field.name}`, place, detail));
      }
    }
    if (object instanceof protobuf.Namespace) for (const nested of object.nestedArray) visit(nested, inner);
  };
  visit(result.root, file);

  for (const { from, site, type } of mentions) {
    const target = type();
    const to = target instanceof protobuf.ReflectionObject ? ids.get(target) : undefined;
    if (to && to !== from && target instanceof protobuf.ReflectionObject)
      findings.reference(from, to, { ...site, name: target.name, form: "implicit" });
  }
}
