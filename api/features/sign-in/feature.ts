import type { Feature, Tag } from "../../feature.ts";
import { keyOperations } from "./key-routes.ts";
import { linkOperations } from "./link-routes.ts";

export const SIGN_IN_TAG: Tag = {
  name: "Signing in",
  description: "Ways back in to an account. Each gives a device a token of its own.",
};

export const signingIn: Feature = {
  name: "sign-in",
  tag: SIGN_IN_TAG,
  operations: [...keyOperations, ...linkOperations],
};
