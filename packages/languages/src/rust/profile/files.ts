import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["Cargo.toml"],
  searchTypes: { rust: [".rs"] },
  docWords: ["rustdoc"],
  test: /(?:^|\/)(?:tests?|\w+_tests?)\.rs$/,
  testFolder: /^benches$/,
  generated: /^Cargo\.lock$/,
  // `cargo vendor` leaves this file in each crate that it copies, and a build leaves the other in its `target` folder.
  installed: { marker: /^(.+)\/(?:\.cargo-checksum|\.rustc_info)\.json$/s },
};
