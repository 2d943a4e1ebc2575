/** The annotations of JUnit, TestNG and kotlin.test that make a method a test. */
export const TEST = /^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory)$/;

/** Those that make a runner use a member around the tests. */
export const HOOK = /^(Before|After)(Each|All|Class|Method|Test|Suite)?$|^(Class)?Rule$|^RegisterExtension$/;
