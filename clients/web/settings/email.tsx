import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as m from "#messages/settings";
import type { AnswerOf } from "../../sdk/index.ts";
import { pollWhile, useQuery } from "../live/use-query.ts";
import { CodeForm } from "../session/code-form.tsx";
import { api, changeSession } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { draftOf } from "../widgets/draft.ts";
import { failsWith, isUnanswered, messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { When } from "../widgets/time.tsx";
import { reviewWaysIn } from "./review-ways-in.ts";
import { SendMissed } from "./send-missed.tsx";
import { WANTED_EVENTS } from "./wanted-events.ts";

interface Props {
  readonly address: string | null;
  readonly isOnlyWay: boolean;
}

const subscribe = (): Promise<unknown> =>
  api().createWebhook({ format: "email", events: WANTED_EVENTS });

async function confirm(address: string, code: string, data: FormData): Promise<void> {
  try {
    await api().confirmEmail({ code }).catch(failsWith("limit_reached", m.emailTaken()));
  } catch (error) {
    // A code works once, so after a lost answer only the address shows whether it did.
    const present = isUnanswered(error) && (await api().getEmail()).address;
    if (!present || present.toLowerCase() !== address.toLowerCase()) throw error;
  }
  const fault = data.has("news") ? await subscribe().then(() => "", messageOf) : "";
  changeSession({ keySaved: true });
  if (fault) showNotice({ text: `${m.emailConfirmedNoNews()} ${fault}` });
}

function CodeStatus({ address }: { readonly address: string }): VNode {
  const { data } = useQuery(["email", address], (options) => api().getEmail(options), {
    // An earlier refusal says nothing of this request.
    gcTime: 0,
    refetchInterval: pollWhile(({ refused }: AnswerOf<"getEmail">) => !refused),
  });
  if (!data?.refused) return <>{m.lookForCode({ address })}</>;
  return <span class="fault">{m.emailRefused({ address })}</span>;
}

function AddressForm({ offerNews }: { readonly offerNews: boolean }): VNode {
  return (
    <CodeForm
      purpose="confirm"
      request={(address) => api().setEmail({ address })}
      confirm={confirm}
      asked={(address) => <CodeStatus address={address} />}
      yes={m.confirmEmailButton()}
    >
      {offerNews && (
        <label class="check">
          <input type="checkbox" {...draftOf("code confirm").checkbox("news", true)} />
          {m.emailNewsCheckbox()}
        </label>
      )}
    </CodeForm>
  );
}

function News(): VNode {
  const { data, error, refresh } = useQuery(["webhooks"], (options) =>
    api().listWebhooks({}, options),
  );
  if (!data) return <Fault>{error ? messageOf(error) : ""}</Fault>;
  const webhook = data.items.find(({ format }) => format === "email");
  if (webhook?.status !== "active") {
    const undelivered = webhook?.disabledReason?.startsWith("receiver");
    return (
      <>
        <p>{undelivered ? m.emailNewsUndelivered() : m.emailNewsOff()}</p>
        <div class="buttons">
          <ActionButton action={() => subscribe().then(refresh)}>
            {m.emailNewsButton()}
          </ActionButton>
        </div>
      </>
    );
  }
  return (
    <>
      <p>{m.emailNewsOn()}</p>
      {webhook.failingSince && (
        <p class="fault" role="status">
          {m.emailFailing({ when: <When at={webhook.failingSince} /> })}
        </p>
      )}
      <div class="buttons">
        <ActionButton
          action={() => api().updateWebhook(webhook.id, { status: "disabled" }).then(refresh)}
        >
          {m.stopEmailNewsButton()}
        </ActionButton>
      </div>
      <SendMissed webhook={webhook} />
    </>
  );
}

export function Email({ address, isOnlyWay }: Props): VNode {
  const changing = useMemo(
    () => !!address && draftOf("code confirm").get("address") !== "",
    [address],
  );
  if (!address) {
    return (
      <section class="panel">
        <h2>{m.emailHeading()}</h2>
        <p>{m.emailOffer()}</p>
        <AddressForm offerNews />
      </section>
    );
  }
  return (
    <section class="panel" key={address}>
      <h2>{m.emailHeading()}</h2>
      <ul class="entries" aria-label={m.emailHeading()}>
        <li class="entry">
          <span class="about">
            <strong>{address}</strong>
            <small>{m.emailSignsIn()}</small>
          </span>
          <ConfirmButton
            label={m.removeButton()}
            question={m.removeEmailQuestion()}
            yes={m.removeEmailYes()}
            action={() =>
              api()
                .deleteEmail()
                .catch(failsWith("limit_reached", m.lastWayIn()))
                .then(reviewWaysIn)
            }
          >
            <p>
              {m.removeEmailEffect()} {isOnlyWay && <strong>{m.emailIsOnlyWay()}</strong>}
            </p>
          </ConfirmButton>
        </li>
      </ul>
      <News />
      <details open={changing}>
        <summary>{m.changeEmail()}</summary>
        <AddressForm offerNews={false} />
      </details>
    </section>
  );
}
