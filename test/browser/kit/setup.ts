// Vitest runs this before each test file, whereas the modules that the files share run only once.

import { afterAll } from "vitest";
import { closeChromium } from "./chromium.ts";

afterAll(closeChromium);
