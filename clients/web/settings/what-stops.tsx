import type { VNode } from "preact";
import * as m from "#messages/channels";
import { useWebhooks } from "./following.ts";
import { whatStops } from "./naming.ts";

export function WhatStops({ tokenId }: { readonly tokenId: string | undefined }): VNode {
  const { data } = useWebhooks();
  return <>{data && tokenId ? whatStops(data.items, tokenId) : m.anyNotificationsStop()}</>;
}
