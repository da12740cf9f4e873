import { render } from "preact";
import { App } from "./app.tsx";
import { adoptStyles } from "./browser/styles.ts";
import { startOutbox } from "./game/play/outbox.ts";
import { startLanguage } from "./language/page-language.ts";
import { startLists } from "./live/lists.ts";
import { startQueries } from "./live/queries.ts";
import { startStream } from "./live/stream.ts";
import { installOnReturn } from "./push/install.ts";
import { resumePush } from "./push/state.ts";
import { session } from "./session/session.ts";
import styles from "./styles/mat.css";

startLanguage(session.value !== null);
adoptStyles(styles);
startQueries();
startStream();
startLists();
render(<App />, document.body);
startOutbox();

installOnReturn();
resumePush();
