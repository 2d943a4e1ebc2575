/** The types of `System` that keywords stand for. */
export const KEYWORD_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    bool: "Boolean",
    byte: "Byte",
    sbyte: "SByte",
    char: "Char",
    decimal: "Decimal",
    double: "Double",
    float: "Single",
    int: "Int32",
    uint: "UInt32",
    long: "Int64",
    ulong: "UInt64",
    short: "Int16",
    ushort: "UInt16",
    nint: "IntPtr",
    nuint: "UIntPtr",
    object: "Object",
    string: "String",
    void: "Void",
  }),
);
