import type { ResultFragment } from "@codereach/operations";
import { ExplorerRepositoryNamesDocument } from "@codereach/operations";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useAddress } from "../address.js";
import { useAnswer } from "../gateway.js";

/** Submitting it puts its fields into the address. It starts afresh when the address changes, as by the back button. */
export function AddressForm({ children, clears = [] }: { children: ReactNode; clears?: string[] }): ReactNode {
  const address = useAddress();
  const submit = (data: FormData): void => {
    const values = [...data].map(([name, value]) => [name, String(value).trim()]);
    navigate(address.with(Object.fromEntries([...clears.map((name) => [name, undefined]), ...values])));
  };
  return (
    <form key={address.with({})} className="fields" action={submit}>
      {children}
    </form>
  );
}

export function Field({
  label,
  name,
  hint,
  size,
}: {
  label: string;
  name: string;
  hint?: string;
  size?: number;
}): ReactNode {
  return (
    <label>
      {label}
      <input
        name={name}
        defaultValue={useAddress().parameter(name)}
        placeholder={hint}
        size={size}
        spellCheck={false}
      />
    </label>
  );
}

export function RepositoryField(): ReactNode {
  const { repo } = useAddress();
  const names = useAnswer(ExplorerRepositoryNamesDocument, {}).data?.repositories.nodes.map(({ name }) => name) ?? [];
  const only = names.length === 1 ? names[0] : undefined;
  return (
    <label>
      Repository
      <input
        key={only}
        name="repo"
        list="repositories"
        defaultValue={repo ?? only}
        required
        size={14}
        spellCheck={false}
      />
      <datalist id="repositories">
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}

export const RevisionField = (): ReactNode => <Field label="Revision" name="rev" hint="the tracked one" size={14} />;

/** Makes the address show this commit for good. */
export function PinLink({ answer }: { answer: Pick<ResultFragment, "describes"> }): ReactNode {
  const address = useAddress();
  const commit = answer.describes.find(({ repo }) => repo === address.repo)?.commit;
  return commit && commit !== address.rev && <Link href={address.with({ rev: commit })}>Pin to this commit</Link>;
}

export const RevisionForm = (): ReactNode => (
  <AddressForm>
    <RevisionField />
    <button type="submit">Show</button>
  </AddressForm>
);

/** Links that choose the value of one parameter. The first is the default. */
export function Tabs({
  label,
  name,
  tabs,
  clears = {},
}: {
  label: string;
  name: string;
  tabs: readonly string[];
  clears?: Record<string, undefined>;
}): ReactNode {
  const address = useAddress();
  const chosen = address.parameter(name) ?? tabs[0];
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab, index) => (
        <Link
          key={tab}
          href={address.with({ ...clears, [name]: index === 0 ? undefined : tab })}
          aria-current={tab === chosen ? "page" : undefined}
        >
          {tab}
        </Link>
      ))}
    </nav>
  );
}
