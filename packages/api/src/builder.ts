import SchemaBuilder from "@pothos/core";
import type { Context } from "./context.js";

export interface SchemaTypes {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: { ID: { Input: string; Output: string } };
}

export const builder = new SchemaBuilder<SchemaTypes>({ defaultFieldNullability: false });

builder.queryType({
  description:
    "Questions about indexed code. `repo` says where the subject is, and `rev` needs it. `within` limits the repositories that results come from: by default all that the caller may see for impact and review, and `repo` for the rest.",
});

/** An enum whose values are the keys of a table of descriptions. */
export function describedEnum<Value extends string>(name: string, description: string, values: Record<Value, string>) {
  const entries = Object.entries<string>(values).map(([value, text]) => [value, { value, description: text }]);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(entries) as Record<string, { value: Value; description: string }>,
  });
}
