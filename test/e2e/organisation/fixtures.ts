import { type Files, parseProject } from "../../support/projects.js";

export interface LibraryOptions {
  /** Its rounding function lies in another file. */
  moved?: boolean;
  /** That function takes a second argument. */
  widened?: boolean;
  /** It depends on billing, and calls it. */
  cyclic?: boolean;
  /** Billing asks for version 1. */
  major?: number;
}

/**
 * The same small organisation in one language. Billing calls money's `round` through a re-export, `pay` on a returned
 * type and `close` through inheritance, and implements its `Plugin`.
 */
export interface Fixture {
  library(options?: LibraryOptions): Files;
  /** Without the dependency, its manifest does not name money. */
  user(name: string, dependency: boolean): Files;
  /** Writes a function's name as the language does. */
  spell(name: string): string;
}

const asIs = (name: string): string => name;

const typescript: Fixture = {
  spell: asIs,
  library: ({ moved, widened, cyclic, major = 1 } = {}) =>
    parseProject(`
      //- package.json
      { "name": "money", "version": "${major}.2.0", "exports": "./src/index.ts", "dependencies": { ${cyclic ? '"billing": "1"' : ""} } }
      //- src/index.ts
      export * from "./wallet";
      export { round } from "./${moved ? "cents" : "rounding"}";
      //- src/${moved ? "cents" : "rounding"}.ts
      export function round(amount: number${widened ? ", digits: number" : ""}) { return amount; }
      //- src/wallet.ts
      ${cyclic ? 'import { bill } from "billing"; export function audit() { bill(); }' : ""}
      export interface Plugin { run(): void }
      export class Wallet { pay() {} close() {} }
      export function wallet() { return new Wallet(); }
      export function spare() {}`),
  user: (name, dependency) =>
    parseProject(`
      //- package.json
      { "name": "${name}", "version": "1.0.0", "main": "bill.ts", "dependencies": { ${dependency ? '"money": "^1.0.0"' : ""} } }
      //- bill.ts
      import { type Plugin, round, Wallet, wallet } from "money";
      class Purse extends Wallet {}
      export class Taxes implements Plugin { run() {} }
      export function bill() {
        round(1);
        wallet().pay();
        new Purse().close();
      }
      //- bill.test.ts
      import { test } from "vitest";
      import { bill } from "./bill";
      test("bills", () => { bill(); });`),
};

const python: Fixture = {
  spell: (name) => (name === "round" ? "round_up" : name),
  library: ({ moved, widened, cyclic, major = 1 } = {}) =>
    parseProject(`
      //- pyproject.toml
      [project]
      name = "Acme_Money"
      version = "${major}.2.0"
      dependencies = [${cyclic ? '"billing"' : ""}]
      //- src/money/__init__.py
      from .${moved ? "cents" : "rounding"} import round_up
      from .wallets import Plugin, Wallet, wallet
      //- src/money/${moved ? "cents" : "rounding"}.py
      def round_up(amount${widened ? ", digits" : ""}): return amount
      //- src/money/wallets.py
      ${cyclic ? "from billing import bill" : ""}
      ${cyclic ? "def audit(): bill()" : ""}
      class Plugin:
          def run(self): ...
      class Wallet:
          def pay(self): ...
          def close(self): ...
      def wallet() -> Wallet: return Wallet()
      def spare(): ...`),
  user: (name, dependency) =>
    parseProject(`
      //- setup.cfg
      [metadata]
      name = ${name}
      version = 1.0.0
      //- requirements.txt
      ${dependency ? "acme-money>=1,<2" : "pytest"}
      //- ${name}/__init__.py
      from money import Plugin, Wallet, round_up, wallet
      class Purse(Wallet): ...
      class Taxes(Plugin):
          def run(self): ...
      def bill():
          round_up(1)
          wallet().pay()
          Purse().close()
      //- tests/test_bill.py
      from ${name} import bill
      def test_bill(): bill()`),
};

const java: Fixture = {
  spell: asIs,
  library: ({ moved, widened, cyclic, major = 1 } = {}) =>
    parseProject(`
      //- pom.xml
      <project><groupId>com.acme</groupId><artifactId>money</artifactId><version>${major}.2.0</version><dependencies>
      ${cyclic ? "<dependency><groupId>com.acme</groupId><artifactId>billing</artifactId></dependency>" : ""}
      </dependencies></project>
      //- src/main/java/money/Money.java
      package money;
      public class Money extends ${moved ? "Cents" : "Rounding"} {
        public static Wallet wallet() { return new Wallet(); }
        public static void spare() {}
        ${cyclic ? "public static void audit() { billing.Bills.bill(); }" : ""}
      }
      //- src/main/java/money/${moved ? "Cents" : "Rounding"}.java
      package money;
      public class ${moved ? "Cents" : "Rounding"} {
        public static int round(int amount${widened ? ", int digits" : ""}) { return amount; }
      }
      //- src/main/java/money/Wallet.java
      package money;
      public class Wallet { public void pay() {} public void close() {} }
      //- src/main/java/money/Plugin.java
      package money;
      public interface Plugin { void run(); }`),
  user: (name, dependency) =>
    parseProject(`
      //- settings.gradle
      rootProject.name = '${name}'
      //- build.gradle
      group = 'com.acme'
      version = '1.0.0'
      dependencies { ${dependency ? "implementation 'com.acme:money:[1.0,2.0)'" : ""} }
      //- src/main/java/${name}/Bills.java
      package ${name};
      import money.*;
      class Purse extends Wallet {}
      class Taxes implements Plugin { public void run() {} }
      public class Bills {
        public static void bill() {
          Money.round(1);
          Money.wallet().pay();
          new Purse().close();
        }
      }
      //- src/test/java/${name}/BillsTest.java
      package ${name};
      import org.junit.jupiter.api.Test;
      class BillsTest { @Test void bills() { Bills.bill(); } }`),
};

const go: Fixture = {
  spell: (name) => name[0].toUpperCase() + name.slice(1),
  library: ({ moved, widened, cyclic, major = 1 } = {}) =>
    parseProject(`
      //- go.mod
      module example.com/money${major > 1 ? `/v${major}` : ""}
      ${cyclic ? "require example.com/billing v1.0.0" : ""}
      //- ${moved ? "cents" : "rounding"}.go
      package money
      func Round(amount int${widened ? ", digits int" : ""}) int { return amount }
      //- wallet.go
      package money
      type Plugin interface { Run() }
      type Purse struct{}
      func (Purse) Pay() {}
      func (Purse) Close() {}
      func Wallet() *Purse { return &Purse{} }
      func Spare() {}
      //- audit/audit.go
      package audit
      ${cyclic ? 'import "example.com/billing"' : ""}
      ${cyclic ? "func Audit() { billing.Bill() }" : ""}`),
  user: (name, dependency) =>
    parseProject(`
      //- go.mod
      module example.com/${name}
      ${dependency ? "require example.com/money v1.0.0" : ""}
      //- bill.go
      package ${name}
      import "example.com/money"
      type bag struct{ money.Purse }
      type Taxes struct{}
      func (Taxes) Run() {}
      func Bill() {
        money.Round(1)
        money.Wallet().Pay()
        bag{}.Close()
      }
      //- bill_test.go
      package ${name}
      import "testing"
      func TestBill(t *testing.T) { Bill() }`),
};

export const FIXTURES = { typescript, python, java, go };
