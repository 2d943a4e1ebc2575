import { readFileSync } from "node:fs";
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  isEnumType,
  isIntrospectionType,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  printSchema,
} from "graphql";
import { expect, test } from "vitest";
import { schema } from "./schema.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("docs/schema.graphql is current; `npm run schema` writes it", () => {
  expect(read("docs/schema.graphql")).toBe(`${printSchema(lexicographicSortSchema(schema))}\n`);
});

test("every type, field, argument and enum value has a description", () => {
  const types = Object.values(schema.getTypeMap()).filter((t) => !isIntrospectionType(t) && !isSpecifiedScalarType(t));
  const parts = types.flatMap((type) => {
    const members = isEnumType(type) ? type.getValues() : "getFields" in type ? Object.values(type.getFields()) : [];
    return [
      [type.name, type],
      ...members.flatMap((member) => [
        [`${type.name}.${member.name}`, member],
        ...(member.args ?? []).map((arg) => [`${type.name}.${member.name}(${arg.name})`, arg]),
      ]),
    ];
  });
  expect(parts.length).toBeGreaterThan(300);
  expect(parts.filter(([, part]) => !part.description?.trim()).map(([name]) => name)).toEqual([]);
});

test("the schema keeps all of its fixed part", () => {
  const fixed = buildSchema(read("test/data/fixed-schema.graphql"));
  expect(findBreakingChanges(fixed, schema)).toEqual([]);
  expect(findDangerousChanges(fixed, schema).filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE")).toEqual([]);
});
