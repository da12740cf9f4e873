import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { timeField } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { countSchema, named, timeSchema } from "../../platform/http/schema.ts";
import { invalid, PROBLEMS } from "../../platform/problem.ts";
import { iso } from "../../platform/time.ts";
import { withScope } from "../players/auth.ts";
import { changeVacations } from "./change.ts";
import type { VacationLog } from "./vacation.ts";
import { currentVacation, daysLeft, loadVacations, withVacationUntil } from "./vacation.ts";

const ROUTE = { path: "/v1/me/vacation", access: withScope("account") } as const;

const vacationRequest = named("NewVacation", () =>
  z.strictObject({
    until: timeField().describe("When you will be back, up to 30 days after the vacation's start."),
  }),
);

const vacationSchema = named("Vacation", () =>
  z.object({
    since: timeSchema().optional().describe("When it began, while you are away."),
    until: timeSchema().nullable().describe("Null unless you are away."),
    daysLeft: countSchema().describe(
      "Of the 60 that any 365 days allow, with this vacation charged.",
    ),
  }),
);

const responses = { 200: { description: "Your vacation.", body: vacationSchema } } as const;

function presentVacation(log: VacationLog, now: number): Infer<typeof vacationSchema> {
  const current = currentVacation(log, now);
  return {
    since: current && iso(current.from),
    until: current ? iso(current.until) : null,
    daysLeft: daysLeft(log, now),
  };
}

const getVacation = operation(
  {
    ...ROUTE,
    id: "getVacation",
    method: "GET",
    summary: "Get your vacation",
    description: "Whether you are away, and how many days you have left.",
    access: withScope("read"),
    responses,
  },
  async ({ services, caller }) => ({
    status: 200,
    body: presentVacation(await loadVacations(services.table, caller.account.id), services.now()),
  }),
);

const setVacation = operation(
  {
    ...ROUTE,
    id: "setVacation",
    method: "PUT",
    summary: "Go on vacation",
    description:
      "It begins now, or has its end moved. In games with `vacations`, no deadline of yours falls until a day after you are back, unless it has passed already. You may still move. It is charged in whole days.",
    body: vacationRequest,
    responses,
    problems: [PROBLEMS.limit_reached],
  },
  async ({ services, caller, body }) => {
    const [now, until] = [services.now(), Date.parse(body.until)];
    if (until <= now) throw invalid({ pointer: "/until", detail: "Give a time in the future." });
    const log = await changeVacations(services, caller.account.id, (log) =>
      currentVacation(log, now)?.until === until ? null : withVacationUntil(log, until, now),
    );
    return { status: 200, body: presentVacation(log, now) };
  },
);

const endVacation = operation(
  {
    ...ROUTE,
    id: "endVacation",
    method: "DELETE",
    summary: "Come back early",
    description:
      "Your deadlines come forward, to a day from now at the soonest. Whole days that you didn't use are yours again.",
    responses: { 204: { description: "You are not away." } },
  },
  async ({ services, caller }) => {
    const now = services.now();
    await changeVacations(services, caller.account.id, (log) =>
      currentVacation(log, now) ? withVacationUntil(log, now, now) : null,
    );
    return { status: 204 };
  },
);

export const vacationOperations: readonly Operation[] = [getVacation, setVacation, endVacation];
