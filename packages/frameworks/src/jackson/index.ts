import { members } from "../folding/names.js";
import type { Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { carriersOf } from "../jvm/annotations.js";
import { returning, typesIn, words } from "../jvm/names.js";
import { markSerialised } from "../jvm/serialised.js";

const ON_TYPES = "JsonIgnoreProperties JsonInclude JsonTypeInfo JsonPropertyOrder JsonAutoDetect JsonRootName";
const ON_MEMBERS = "JsonProperty JsonCreator JsonValue JsonGetter JsonSetter JsonAnyGetter JsonAnySetter";
const MAPPING = "readValue convertValue treeToValue writeValue writeValueAsString writeValueAsBytes valueToTree";

/** Jackson and JAXB read and write the members of the types that they are given. */
export const jackson: Framework = {
  packages: ["maven:com.fasterxml.jackson"],
  aliases: typesIn({
    "com.fasterxml.jackson.annotation": `${ON_TYPES} ${ON_MEMBERS}`,
    "com.fasterxml.jackson.databind tools.jackson.databind": "ObjectMapper",
    "com.fasterxml.jackson.databind.json tools.jackson.databind.json": "JsonMapper=ObjectMapper",
    "javax.xml.bind.annotation jakarta.xml.bind.annotation": "XmlRootElement XmlType",
  }),
  returns: returning("ObjectMapper", "builder build configure enable disable registerModule", "ObjectMapper"),
  entryPoints: words(ON_MEMBERS),
  derive(project) {
    const { program } = project;
    const marked = carriersOf(program, words(`${ON_TYPES} XmlRootElement XmlType`));
    const passed = program.calls(members("ObjectMapper", words(MAPPING))).flatMap(({ args }) => args);
    markSerialised(project, [...marked.map((id): Value => program.valueOf(id)), ...passed]);
  },
};
