import { type EditRules, type Parameter, splitList } from "@codereach/model";

function parameterOf(item: string): Parameter {
  const [head = "", initial] = item.replace(/^(\[[^\]]*\]\s*)+/, "").split("=");
  const [, type, name = ""] = /^(?:(?:params|scoped) )*(?:(.*\S)\s+)?@?(\w+)$/.exec(head.trim()) ?? [];
  return {
    name,
    type,
    ...(initial !== undefined && { optional: true }),
    ...(head.startsWith("params ") && { rest: "positional" }),
  };
}

export const edits: EditRules = {
  readParameters: (signature, open) =>
    splitList(signature, open, true)
      ?.filter((item) => !item.startsWith("this "))
      .map(parameterOf) ?? null,
  afterMemberKey: /^(:|=(?![=>])|\()/,
  bareKeys: true,
  // `[Audit]` names the class `AuditAttribute`.
  spellings: ({ kind, name: old }, name) =>
    kind === "CLASS" && /.Attribute$/.test(old) ? [name.replace(/(?<=.)Attribute$/, "")] : [],
};
