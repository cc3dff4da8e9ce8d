/** Why Python could not start. The worker has no catalogue, so it reports facts and the page words them. */

import { t } from "../model/messages";

export type Failure =
  | { cause: "no-webassembly" }
  | { cause: "unreachable" | "damaged"; file: string }
  | { cause: "refused"; file: string; status: number }
  | { cause: "crashed"; detail: string };

export function failureText(failure: Failure): string {
  switch (failure.cause) {
    case "no-webassembly":
      return t("This browser has WebAssembly switched off.");
    case "unreachable":
      return t("{file} could not be downloaded.", failure);
    case "damaged":
      return t("The server sent a damaged or wrong file for {file}.", failure);
    case "refused":
      return t("The server answered {status} for {file}.", failure);
    case "crashed":
      return t("The browser reported: {detail}", failure);
  }
}
