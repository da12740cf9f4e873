import type { VNode } from "preact";
import { session } from "../session/session.ts";
import { lastingWays, useWaysIn } from "../session/ways-in.ts";
import { messageOf } from "../widgets/failure.ts";
import { Fault } from "../widgets/form.tsx";
import { Devices } from "./devices.tsx";
import { Email } from "./email.tsx";
import { useTokens } from "./following.ts";
import { GettingBackIn } from "./getting-back-in.tsx";

/** Every way in to the account: passkeys, the recovery key, devices, and tokens for programs. */
export function Keys(): VNode {
  const { data: ways, error, refresh } = useWaysIn();
  const tokens = useTokens().data?.items;
  return (
    <>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      {ways?.email && (
        <Email
          address={ways.email.address}
          isOnlyWay={lastingWays(ways, session.value).length === 1}
        />
      )}
      {ways && <GettingBackIn ways={ways} refresh={refresh} />}
      {ways && <Devices tokens={tokens ?? ways.tokens} refresh={refresh} />}
    </>
  );
}
