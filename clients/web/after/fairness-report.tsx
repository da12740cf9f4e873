import type { VNode } from "preact";
import * as m from "#messages/fairness";
import { watchCode } from "../browser/address.ts";
import { memoryOf } from "../game/feed/memory.ts";
import { useQuery } from "../live/use-query.ts";
import { api, session } from "../session/session.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { messageOf } from "../widgets/failure.ts";
import { Fault } from "../widgets/form.tsx";
import { Icon } from "../widgets/icon.tsx";

interface Props {
  readonly id: string;
}

const MARKS = { passed: "check", failed: "close", unknown: "question" } as const;

export function FairnessReport({ id }: Props): VNode {
  const { data, error } = useQuery(["fairness", id], async (options) => {
    const [record, { checkFairness }] = await Promise.all([
      api().getRecord(id, { watchCode: watchCode() }, options),
      import("./fairness.ts"),
    ]);
    const playerId = session.value?.player.id;
    const witness = memoryOf(id, playerId).read();
    return { record, findings: checkFairness(record, { ...witness, playerId: playerId ?? null }) };
  });
  if (!data) return error ? <Fault>{messageOf(error)}</Fault> : <p>{m.checking()}</p>;

  const { record, findings } = data;
  const fair = findings.every(({ outcome }) => outcome !== "failed");
  return (
    <>
      <p role="alert" class={fair ? "verdict" : "verdict fault"}>
        {!fair
          ? m.verdictFailed()
          : findings.every(({ outcome }) => outcome === "passed")
            ? m.verdictPassed()
            : m.verdictPartial()}
      </p>
      <ul class="findings">
        {findings.map(({ outcome, text }) => (
          <li key={text} data-outcome={outcome}>
            <Icon name={MARKS[outcome]} />
            <span>
              <span class="unseen">{m.outcomeLabel({ outcome })} </span>
              {text}
            </span>
          </li>
        ))}
      </ul>
      <CopyField label={m.seedLabel()} value={record.seed} />
      <p class="quiet">
        {m.checkElsewhere({
          link: (inner) => (
            <a
              href={`data:application/json,${encodeURIComponent(JSON.stringify(record))}`}
              download={`matchem-${id}.json`}
            >
              {inner}
            </a>
          ),
          command: <code>matchem verify</code>,
        })}
      </p>
    </>
  );
}
