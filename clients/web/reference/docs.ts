import type { Game } from "../../sdk/index.ts";
import { ROOT_URL } from "../browser/root.ts";

type Route = readonly [path: string, method: string];

interface SwaggerUi {
  initOAuth(options: Record<string, unknown>): void;
  preauthorizeApiKey(scheme: string, value: string): void;
  readonly specSelectors: {
    specJson(): { toJS(): { paths: Record<string, Record<string, unknown>> } };
  };
  readonly specActions: {
    changeParam(route: Route, name: string, place: "path", value: string): void;
  };
  readonly oas3Actions: {
    setRequestBodyValue(body: { pathMethod: Route; value: string }): void;
    setRetainRequestBodyValueFlag(flag: { pathMethod: Route; value: boolean }): void;
  };
}

interface Question {
  readonly url: string;
  readonly headers: Record<string, string>;
}

interface Answer {
  readonly url: string;
  /** The parsed JSON. */
  readonly body?: { readonly game?: Partial<Game>; readonly token?: string } & Partial<Game>;
}

/** Set by the renderer's own script, which the page loads first. */
declare const SwaggerUIBundle: (options: Record<string, unknown>) => SwaggerUi;

const SIGN_UP = `${ROOT_URL}/v1/players`;
const GAME_PATH = "/v1/games/{id}";

/** No fixed example can name the reader's game, or a move with the cards that they were dealt. */
function prefillFrom({ id, you }: Partial<Game>): void {
  if (id === undefined || you === undefined) return;
  for (const [path, methods] of Object.entries(ui.specSelectors.specJson().toJS().paths)) {
    if (!path.startsWith(GAME_PATH)) continue;
    for (const method of Object.keys(methods))
      ui.specActions.changeParam([path, method], "id", "path", id);
  }
  const move = you?.legalMoves[0];
  if (!move) return;
  const pathMethod = [`${GAME_PATH}/moves`, "post"] as const;
  ui.oas3Actions.setRequestBodyValue({ pathMethod, value: JSON.stringify(move, null, 2) });
  // Otherwise opening the operation puts its example back.
  ui.oas3Actions.setRetainRequestBodyValueFlag({ pathMethod, value: true });
}

/** Only a sign-up's token. One that is made later, with fewer scopes perhaps, is for some other program. */
function authorizeFrom({ url, body }: Answer): void {
  if (url === SIGN_UP && body?.token) ui.preauthorizeApiKey("token", body.token);
}

const install = document.querySelector("#install");
if (install) install.textContent = `npm install ${ROOT_URL}/matchem-client.tgz`;

const ui = SwaggerUIBundle({
  url: `${ROOT_URL}/openapi.yaml`,
  dom_id: "#reference",
  deepLinking: true,
  oauth2RedirectUrl: `${ROOT_URL}/oauth2-redirect.html`,
  // The badge is an image from another host.
  validatorUrl: null,
  requestInterceptor(question: Question): Question {
    // The last player's token would have the sign-up refused, once that player is deleted.
    if (question.url === SIGN_UP) delete question.headers.Authorization;
    return question;
  },
  responseInterceptor(answer: Answer): Answer {
    authorizeFrom(answer);
    prefillFrom(answer.body?.game ?? answer.body ?? {});
    return answer;
  },
});

ui.initOAuth({
  clientId: "API reference",
  scopes: ["read", "play"],
  usePkceWithAuthorizationCodeGrant: true,
});
