import { isFileId, nameOfId, pathOfId, type Term } from "@codereach/model";
import { lastName, outsideName } from "../folding/names.js";
import { isCpp } from "./cpp.js";
import { isRust, TONIC_MODULE } from "./tonic.js";

/** The files that protoc's plug-ins write. */
export const STUB_FILE =
  /\.pb(?:\.gw)?\.go$|\.pb\.(?:h|cc)$|_pb2(?:_grpc)?\.pyi?$|_pb\.(?:d\.ts|[cm]?[jt]s)$|Grpc\.(?:java|cs)$|GrpcKt\.kt$/;

/** How generated code names the parts of a service, in Go, Python, Java, Kotlin and JavaScript. */
export const CLIENT = /^(?:New)?(\w+?)(?:Client|(?:Blocking(?:V2)?|Future|Coroutine)?Stub)$/;
export const STUB_FACTORY = /^new(?:Blocking(?:V2)?|Future)?Stub$/;
const SERVER_BASE = /^(?:Unimplemented(\w+)Server|(\w+)Servicer|(\w+?)(?:Coroutine)?ImplBase)$/;
export const REGISTRATION = /^(?:Register(\w+)Server|add_(\w+)Servicer_to_server)$/;

/** Packages of generated code are named like this by custom. */
const GENERATED_PACKAGE = /pb2?(?![a-z])|proto|grpc/i;

export const captured = (pattern: RegExp, name: string): string | undefined =>
  pattern.exec(name)?.slice(1).find(Boolean);

export function nameOf(term: Term): string {
  if (term.kind === "symbol") return nameOfId(term.id);
  if (term.kind === "outside") return lastName(outsideName(term.key));
  return term.kind === "member" || term.kind === "unknown" ? (term.name ?? "") : "";
}

/** Whether a name is known to come from generated code. */
export function isStub(term: Term): boolean {
  if (term.kind === "symbol") return STUB_FILE.test(pathOfId(term.id)) || TONIC_MODULE.test(term.id);
  if (term.kind === "outside" && TONIC_MODULE.test(term.key)) return true;
  if (term.kind === "outside") return !term.key.startsWith("builtin:") && GENERATED_PACKAGE.test(term.key);
  if (term.kind !== "member") return false;
  return term.of.kind === "unknown" ? GENERATED_PACKAGE.test(term.of.name ?? "") : isStub(term.of);
}

/** Whether a name leads nowhere, as it does when generated code is not committed. */
export function isMissing(term: Term): boolean {
  if (term.kind !== "member") return term.kind === "unknown";
  return isMissing(term.of) || (term.of.kind === "symbol" && isFileId(term.of.id));
}

/** The name of an RPC whose contract is not at hand, from that of its method. */
export const rpcName = (method: string, path: string): string =>
  method.replace(isRust(path) ? /(?:^|_)(.)/g : /^(.)/, (_, letter: string) => letter.toUpperCase());

/** Methods that every client has. */
const NO_RPC =
  /^(?:with[A-Z]\w*|close|getChannel|getCallOptions|waitForReady|toString|Close|(?:experimental_)?async|WithHost|CallOptions|(?:send|accept)_compressed|max_\w+_message_size)$/;

const ACCESSOR = /^(?:[gG]et|set|addAll|add|has|clear|putAll|put)([A-Z]\w*)$/;
const NO_ACCESSOR =
  /^(?:Class|DefaultInstance(?:ForType)?|SerializedSize|Descriptor(?:ForType)?|AllFields|Field|UnknownFields|ParserForType)$|Case$/;

/** The fields that a getter or a setter may stand for, the likeliest first. */
export function fieldsOfAccessor(method: string): string[] {
  const name = ACCESSOR.exec(method)?.[1];
  if (!name || NO_ACCESSOR.test(name)) return [];
  const stem = name.replace(
    /(?<=.)(?:(?:OrBuilder|Builder)?List|Count|Bytes|Map|OrBuilder|Builder|Value|Or(?:Default|Throw))$/,
    "",
  );
  return method.startsWith("Get") ? [name] : [name, stem];
}

/** In C#, a server extends `CartBase`, and a client has each RPC a second time, as `AddAsync`. */
export const serverBaseIn = (path: string): RegExp => (path.endsWith(".cs") ? /^(?!Client)(\w+)Base$/ : SERVER_BASE);

/** In C++, a client has each RPC again as `AsyncAdd` and `PrepareAsyncAdd`. */
export const plainMethod = (method: string, path: string): string =>
  path.endsWith(".cs")
    ? method.replace(/(?<=.)Async$/, "")
    : isCpp(path)
      ? method.replace(/^(?:Prepare)?Async(?=.)/, "")
      : method;

/** A smart pointer's own functions are called on a client too. */
export const isNoRpc = (method: string, path: string): boolean =>
  NO_RPC.test(method) || (isCpp(path) && /^(?:get|reset|release)$/.test(method));
