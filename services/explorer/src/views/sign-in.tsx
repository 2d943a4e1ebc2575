import type { ReactNode } from "react";
import { storeToken } from "../gateway.js";

export function SignIn({ wasRefused, onToken }: { wasRefused: boolean; onToken(): void }): ReactNode {
  const submit = (data: FormData): void => {
    storeToken(String(data.get("token")).trim(), data.has("lasting"));
    onToken();
  };
  return (
    <main className="sign-in">
      <h1>codereach</h1>
      {wasRefused && (
        <p role="alert" className="notice failed">
          The gateway does not accept that token. It may have expired or been revoked.
        </p>
      )}
      <p>
        This gateway needs a token. An administrator makes one with <code>codereach token create</code>.
      </p>
      <form action={submit}>
        <label>
          Token
          <input
            ref={(input) => input?.focus()}
            name="token"
            type="password"
            required
            pattern="\s*[!-~]+\s*"
            autoComplete="off"
          />
        </label>
        <label className="check">
          <input name="lasting" type="checkbox" /> Remember it in this browser
        </label>
        <button type="submit">Sign in</button>
      </form>
    </main>
  );
}
